-- The rules of a queue. Whoever calls these has the advisory lock of the queue's key.

create or replace function @schema@.fairlock_ms(span interval) returns double precision language sql immutable as $$
  select date_part('epoch', span) * 1000
$$;

-- The ticket with that id, or nulls. The key is compared in a way that no index serves, so that the id's index is used.
create or replace function @schema@.fairlock_find(lock_key bytea, ticket_id text)
returns @schema@.fairlock_tickets language plpgsql as $$
declare
  ticket @schema@.fairlock_tickets;
begin
  select * into ticket from @schema@.fairlock_tickets where id = ticket_id and key is not distinct from lock_key;
  return ticket;
end $$;

create or replace function @schema@.fairlock_notify(ticket @schema@.fairlock_tickets, news text) returns void language sql as $$
  select pg_notify(ticket.locker, concat_ws(' ', news, encode(ticket.key, 'hex'), ticket.token, ticket.id))
$$;

-- Makes this transaction's commit wait for the disk and for synchronous standbys, whatever the server's default is. If the
-- wait for a standby is cancelled, the commit succeeds with only a warning, so the locker must get warnings.
create or replace function @schema@.fairlock_commit_durably() returns text language sql as $$
  select set_config('synchronous_commit', 'on', true) || set_config('client_min_messages', 'warning', true)
$$;

-- Once a call has its advisory locks, a row of its queues is seldom locked, unless by an operator's open transaction. Waiting
-- for that would hold up the call's other names, so the call soon fails, and its locker sends careful requests instead.
create or replace function @schema@.fairlock_wait_briefly() returns text language sql as $$
  select set_config('lock_timeout', '100ms', true)
$$;

-- Removes a ticket whose locker may still want it. If a crash undid that, it could hold beside the next, so the commit waits
-- for the disk.
create or replace function @schema@.fairlock_drop(ticket @schema@.fairlock_tickets) returns void language plpgsql as $$
begin
  delete from @schema@.fairlock_tickets where key = ticket.key and token = ticket.token;
  perform @schema@.fairlock_notify(ticket, 'gone'), @schema@.fairlock_commit_durably();
  if @schema@.fairlock_opens_in_ms() is not null then perform @schema@.fairlock_note(ticket.key, ticket.id, true); end if;
end $$;

-- The waiters behind an absent one would sleep on, so this asks the first few who are connected to come back at `due_at`.
create or replace function @schema@.fairlock_remind(me @schema@.fairlock_caller, lock_key bytea, due_at timestamptz)
returns void language plpgsql as $$
begin
  perform pg_notify(locker, concat_ws(' ', 'due', encode(key, 'hex'), ceil(@schema@.fairlock_ms(due_at - me.now))))
    from (
      select key, locker from @schema@.fairlock_tickets t
        where key = lock_key and not is_held and @schema@.fairlock_is_connected(me, t) order by token limit 3
    ) waiters;
end $$;

-- Walks a queue from its front to the first ticket that must wait. On the way it drops tickets that have expired or whose
-- lockers have been absent too long, and grants those that are admitted. `leaver` is the locker of a holder that just left.
create or replace function @schema@.fairlock_settle(me @schema@.fairlock_caller, lock_key bytea, leaver text default null)
returns @schema@.fairlock_front language plpgsql as $$
declare
  front @schema@.fairlock_front := (0, 2147483647, null, false, null);
  ticket @schema@.fairlock_tickets;
  -- A locker passes the lock from one of its tickets to the next without asking. So a waiter of one of these may hold already.
  holding_lockers text[] := array[leaver];
  counts_as_holder boolean;
  is_connected boolean;
  has_marked boolean;
  drop_at timestamptz;
  -- An assignment costs a fraction of a `perform`.
  unused text;
begin
  for ticket in select * from @schema@.fairlock_tickets where key = lock_key order by token loop
    if ticket.expires_at <= me.now then
      delete from @schema@.fairlock_tickets where key = lock_key and token = ticket.token;
      if ticket.is_held then holding_lockers := holding_lockers || ticket.locker; end if;
      continue;
    end if;
    if not ticket.is_held and (
      front.weight + ticket.weight > least(front.weight_limit, ticket.weight_limit) or @schema@.fairlock_opens_in_ms() is not null
    ) then
      front.has_waiter := true;
      exit;
    end if;

    -- A crash can undo a grant that a leave made, so a waiter from an earlier incarnation may hold too.
    counts_as_holder := ticket.is_held or ticket.may_hold or ticket.token < me.incarnation
      or array_position(holding_lockers, ticket.locker) is not null;
    if not counts_as_holder or ticket.takeover_ms is not null then
      is_connected := @schema@.fairlock_is_connected(me, ticket);
      if is_connected = (ticket.absent_since is not null) and has_marked is null then
        perform @schema@.fairlock_mark_absent(me, lock_key);
        has_marked := true;
      end if;
      if not is_connected then
        -- An absent waiter has a grace of 500 ms.
        drop_at := coalesce(ticket.absent_since, me.now)
          + case when counts_as_holder then ticket.takeover_ms else 500 end * interval '1 ms';
        if drop_at <= me.now then
          perform @schema@.fairlock_drop(ticket);
          if counts_as_holder then holding_lockers := holding_lockers || ticket.locker; end if;
          continue;
        end if;
        front.due_at := least(front.due_at, drop_at, ticket.expires_at);
        -- Once granted, it could not be told from a holder. Nobody passes it, because its tokens are lower than theirs.
        if not counts_as_holder then
          perform @schema@.fairlock_remind(me, lock_key, drop_at);
          front.has_waiter := true;
          exit;
        end if;
      elsif is_connected and ticket.takeover_ms is not null then
        -- Only a request can see that a holder has gone.
        front.due_at := least(front.due_at, me.now + ticket.takeover_ms / 2 * interval '1 ms');
      end if;
    end if;

    if not ticket.is_held then
      update @schema@.fairlock_tickets set is_held = true where key = lock_key and token = ticket.token;
      unused := @schema@.fairlock_notify(ticket, 'granted');
    end if;
    holding_lockers := holding_lockers || ticket.locker;
    front := (
      front.weight + ticket.weight, least(front.weight_limit, ticket.weight_limit), coalesce(front.holder, ticket.label),
      false, least(front.due_at, ticket.expires_at)
    );
  end loop;
  return front;
end $$;

-- The answer for a ticket in a settled queue. For a waiter it first drops the expired tickets directly ahead, so that the
-- answer names a live one. In a grace it names none, because a reclaimed ticket may yet get in between.
create or replace function @schema@.fairlock_report(
  me @schema@.fairlock_caller, ticket @schema@.fairlock_tickets, front @schema@.fairlock_front
) returns json language plpgsql as $$
declare
  ttl_ms bigint := floor(@schema@.fairlock_ms(ticket.expires_at - me.now));
  -- The reclaim of a kept ticket will name this time.
  ends_at bigint := case when ticket.is_lease_only then ceil(date_part('epoch', ticket.expires_at) * 1000) end;
  ahead @schema@.fairlock_tickets;
begin
  if ticket.is_held then return json_build_array('held', ticket.token, ttl_ms, ends_at); end if;
  if @schema@.fairlock_opens_in_ms() is not null then
    return json_build_array(
      'waiting', ticket.token, ttl_ms, encode(front.holder, 'hex'), @schema@.fairlock_opens_in_ms(), null, null, ends_at
    );
  end if;
  loop
    select * into ahead from @schema@.fairlock_tickets
      where key = ticket.key and token < ticket.token order by token desc limit 1;
    exit when not found or ahead.expires_at > me.now;
    delete from @schema@.fairlock_tickets where key = ahead.key and token = ahead.token;
  end loop;
  -- The locker may pass the lock from the ticket ahead to this one. If that ticket holds without this table knowing, its leave
  -- will not show that a holder has left, so this ticket must carry the doubt itself.
  if ahead.locker = ticket.locker and ahead.weight >= ahead.weight_limit and not ahead.is_held and not ticket.may_hold
    and (ahead.may_hold or ahead.token < me.incarnation)
  then
    update @schema@.fairlock_tickets set may_hold = true where key = ticket.key and token = ticket.token;
  end if;
  return json_build_array(
    'waiting', ticket.token, ttl_ms, encode(front.holder, 'hex'),
    ceil(@schema@.fairlock_ms(least(front.due_at, ahead.expires_at) - me.now)), ahead.id, ahead.token, ends_at
  );
end $$;
