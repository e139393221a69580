-- One function for each method of the driver contract. Any request may run twice, or arrive late.

-- Notes that a ticket's locker is alive, and answers with the ticket's standing. It always writes, even for a repeated request:
-- the first copy may have committed here but not on a standby, and only a commit that writes waits for the standby.
create or replace function @schema@.fairlock_confirm(
  me @schema@.fairlock_caller, request @schema@.fairlock_request, new_expiry timestamptz default null
) returns json language plpgsql as $$
declare
  ticket @schema@.fairlock_tickets;
  front @schema@.fairlock_front;
begin
  update @schema@.fairlock_tickets
    set expires_at = coalesce(new_expiry, expires_at), watched_in = me.watched_in, absent_since = null,
      -- A locker's key only rises, so a late request from a broken connection cannot bring an old one back.
      presence = greatest(presence, me.presence)
    where id = request.id and key is not distinct from request.key and token = coalesce(request.token, token)
      and expires_at > me.now
    returning * into ticket;
  if not found then return '["gone"]'; end if;
  if not ticket.is_held then
    front := @schema@.fairlock_settle(me, request.key);
    ticket := @schema@.fairlock_find(request.key, request.id);
  end if;
  return @schema@.fairlock_report(me, ticket, front);
end $$;

create or replace function @schema@.fairlock_enqueue(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
declare
  front @schema@.fairlock_front := @schema@.fairlock_settle(me, request.key);
  is_in_grace boolean := @schema@.fairlock_opens_in_ms() is not null;
  is_admitted boolean := not is_in_grace and not front.has_waiter
    and front.weight + request.weight <= least(front.weight_limit, request.weight_limit);
  ticket @schema@.fairlock_tickets;
  first_token bigint;
  last_drawn bigint;
begin
  if front.weight > 0 or front.has_waiter or is_in_grace then
    ticket := @schema@.fairlock_find(request.key, request.id);
    -- A request that is repeated keeps its place and its token.
    if ticket.expires_at > me.now then return @schema@.fairlock_confirm(me, request); end if;
    if ticket.expires_at <= me.now then
      delete from @schema@.fairlock_tickets where key = ticket.key and token = ticket.token;
    end if;
    if request.is_try and not is_admitted then return json_build_array('busy', encode(front.holder, 'hex')); end if;
    -- Release 0.1.1 does not know of graces, and would not understand this answer.
    if is_in_grace and request.keep_ms is not null and @schema@.fairlock_grace_of(me.locker) is not null then
      return '["busy",null]';
    end if;
  end if;

  -- Other locks may draw in between. All that matters is that this lock's next ticket starts above these tokens.
  first_token := @schema@.fairlock_draw(me.incarnation);
  last_drawn := first_token;
  while last_drawn + 32 < first_token + request.callers loop last_drawn := nextval(@tokens@); end loop;

  insert into @schema@.fairlock_tickets (
    key, token, id, locker, label, value, callers, weight, weight_limit, created_at, expires_at,
    is_held, is_lease_only, presence, watched_in, takeover_ms
  ) values (
    request.key, first_token, request.id, me.locker, me.label, request.value, request.callers, request.weight,
    request.weight_limit, me.now, me.now + coalesce(request.keep_ms, me.lease_ms) * interval '1 ms',
    is_admitted, request.keep_ms is not null, me.presence, me.watched_in, me.takeover_ms
  ) returning * into ticket;
  return @schema@.fairlock_report(me, ticket, front);
end $$;

create or replace function @schema@.fairlock_leave(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
declare
  leaver text;
begin
  delete from @schema@.fairlock_tickets where id = request.id and key is not distinct from request.key
    returning case when is_held then locker end into leaver;
  if @schema@.fairlock_opens_in_ms() is not null then perform @schema@.fairlock_note(request.key, request.id, true); end if;
  perform @schema@.fairlock_settle(me, request.key, leaver);
  return null;
end $$;

create or replace function @schema@.fairlock_evict(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
declare
  is_in_grace boolean := @schema@.fairlock_opens_in_ms() is not null;
  ticket @schema@.fairlock_tickets;
begin
  -- In a grace the server may lack it, or have it under the other id of a transfer. So its token alone counts, and is noted.
  select * into ticket from @schema@.fairlock_tickets
    where key = request.key and token = request.token and (id = request.id or is_in_grace);
  if found then
    perform @schema@.fairlock_drop(ticket);
    perform @schema@.fairlock_settle(me, request.key, case when ticket.is_held then ticket.locker end);
  end if;
  if is_in_grace then perform @schema@.fairlock_note(request.key, request.token::text, true); end if;
  return null;
end $$;

create or replace function @schema@.fairlock_detach(request @schema@.fairlock_request) returns json language plpgsql as $$
begin
  update @schema@.fairlock_tickets set is_lease_only = true, absent_since = null
    where key = request.key and token = request.token and id is not distinct from request.id;
  return null;
end $$;

create or replace function @schema@.fairlock_reassign(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
declare
  is_in_grace boolean := @schema@.fairlock_opens_in_ms() is not null;
  ticket @schema@.fairlock_tickets := @schema@.fairlock_find(request.key, request.id);
begin
  if (@schema@.fairlock_find(request.key, request.new_id)).id is null then
    -- In a grace only a holder may be offered. A pass or a reservation may be a stale one, whose successor has yet to reclaim.
    if is_in_grace and @schema@.fairlock_grace_of(me.locker) is not null
      and (request.keep_ms is null or not ticket.is_held or starts_with(request.id, 'owned-'))
    then
      return '["gone"]';
    end if;
    update @schema@.fairlock_tickets
      set id = request.new_id, locker = me.locker, label = me.label, takeover_ms = me.takeover_ms, may_hold = true,
        presence = me.presence, is_lease_only = request.keep_ms is not null,
        expires_at = me.now + coalesce(request.keep_ms, me.lease_ms) * interval '1 ms'
      where key = request.key and token = request.token and id is not distinct from request.id and expires_at > me.now;
    if found then
      if is_in_grace then perform @schema@.fairlock_note(request.key, request.id, true); end if;
      -- The locker that had it kept would write it back after a promotion.
      if ticket.is_lease_only and ticket.locker <> me.locker then perform @schema@.fairlock_notify(ticket, 'gone'); end if;
    end if;
  end if;
  request.id := request.new_id;
  return @schema@.fairlock_confirm(me, request);
end $$;

create or replace function @schema@.fairlock_inspect(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
begin
  return (
    select coalesce(json_agg(json_build_array(
      id, token, is_held, encode(label, 'hex'), encode(value, 'hex'), callers, weight, weight_limit,
      floor(@schema@.fairlock_ms(me.now - created_at)), ceil(@schema@.fairlock_ms(expires_at - me.now)),
      @schema@.fairlock_is_connected(me, t)
    ) order by token), '[]')
    from @schema@.fairlock_tickets t where key = request.key and expires_at > me.now
  );
end $$;

-- The request's key is that of the empty name. No name contains the byte 255.
create or replace function @schema@.fairlock_names(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
begin
  return (
    select coalesce(json_agg(distinct encode(key, 'hex')), '[]') from @schema@.fairlock_tickets
      where key >= request.key and key < request.key || decode('ff', 'hex') and expires_at > me.now
  );
end $$;

-- Deletes the tickets of locks in which all have expired, since nobody may ever ask for those names again. Answers whether
-- there may be more. It takes no advisory locks, and must be the last operation of its call so that it cannot deadlock.
-- A renewal may be saving a waiter at this moment. So a holder stays until its locker's waiters have gone, since it alone shows
-- that they may hold.
create or replace function @schema@.fairlock_sweep(me @schema@.fairlock_caller) returns json language plpgsql as $$
declare
  deleted integer;
begin
  delete from @schema@.fairlock_tickets where ctid = any (array(
    select ctid from @schema@.fairlock_tickets t
      where expires_at <= me.now
        and not exists (
          select from @schema@.fairlock_tickets
            where key = t.key and (expires_at > me.now or (t.is_held and not is_held and locker = t.locker)) offset 0
        )
      limit 1000 for update skip locked
  ));
  get diagnostics deleted = row_count;
  return to_json(deleted = 1000);
end $$;

-- Notes that the locker is alive in all of its holders at once, and answers with the time that each has left. It needs no
-- advisory locks, because it lengthens no lease, and leaves out a ticket that has been found absent and so may be being evicted.
create or replace function @schema@.fairlock_roll_call(me @schema@.fairlock_caller) returns json language plpgsql as $$
declare
  answer json;
begin
  with present as (
    update @schema@.fairlock_tickets set watched_in = me.watched_in, presence = greatest(presence, me.presence)
      where ctid = any (array(
        select ctid from @schema@.fairlock_tickets
          where locker = me.locker and is_held and not is_lease_only and absent_since is null and expires_at > me.now
          for update skip locked
      ))
      returning id, token, expires_at
  ) select coalesce(json_agg(json_build_array(id, token, floor(@schema@.fairlock_ms(expires_at - me.now)))), '[]')
    into answer from present;
  return answer;
end $$;

-- A kind that begins with `careful_` is answered with "locked" if another transaction has locked a row of its queue.
create or replace function @schema@.fairlock_operate(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
begin
  if starts_with(request.kind, 'careful_') then
    if exists (
      select from @schema@.fairlock_tickets t where key = request.key and xmax::text <> '0'
        and not exists (select from @schema@.fairlock_tickets where key = t.key and token = t.token for update skip locked)
    ) then
      return '"locked"';
    end if;
    request.kind := replace(request.kind, 'careful_', '');
  end if;
  case request.kind
    when 'enqueue' then return @schema@.fairlock_enqueue(me, request);
    when 'leave' then return @schema@.fairlock_leave(me, request);
    when 'renew' then return @schema@.fairlock_confirm(me, request, me.now + me.lease_ms * interval '1 ms');
    when 'reclaim', 'reclaim_place' then return @schema@.fairlock_reclaim(me, request);
    when 'settle' then return to_json((@schema@.fairlock_settle(me, request.key)).has_waiter);
    when 'evict' then return @schema@.fairlock_evict(me, request);
    when 'detach' then return @schema@.fairlock_detach(request);
    when 'reassign' then return @schema@.fairlock_reassign(me, request);
    when 'inspect' then return @schema@.fairlock_inspect(me, request);
    when 'names' then return @schema@.fairlock_names(me, request);
    when 'roll_call' then return @schema@.fairlock_roll_call(me);
    when 'sweep' then return @schema@.fairlock_sweep(me);
  end case;
end $$;
