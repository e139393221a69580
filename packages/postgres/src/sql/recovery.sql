-- The grace after a promotion. The server may lack the latest tickets, so it grants nothing while holders write theirs back.

-- Notes that a ticket has been reclaimed in this grace, or that it has gone and must not be.
create or replace function @schema@.fairlock_note(lock_key bytea, ticket_id text, has_gone boolean)
returns void language plpgsql as $$
begin
  insert into @schema@.fairlock_grace values (lock_key, ticket_id, has_gone)
    on conflict (key, id) do update set is_gone = excluded.is_gone;
end $$;

-- Only two tickets that exclude each other by themselves are sure not to have held together.
create or replace function @schema@.fairlock_excludes(ticket @schema@.fairlock_tickets, request @schema@.fairlock_request)
returns boolean language sql immutable as $$
  select request.kind = 'reclaim' and ticket.weight::bigint + request.weight > least(ticket.weight_limit, request.weight_limit)
$$;

-- The kind is `reclaim` for a holder, and `reclaim_place` for a kept ticket that waited. For a kept ticket, `keep_ms` is the time
-- of its end, in milliseconds since 1970.
create or replace function @schema@.fairlock_reclaim(me @schema@.fairlock_caller, request @schema@.fairlock_request)
returns json language plpgsql as $$
declare
  is_kept boolean := request.keep_ms is not null;
  is_reservation boolean := starts_with(request.id, 'owned-');
  lease_end timestamptz := coalesce(to_timestamp(request.keep_ms / 1000), me.now + me.lease_ms * interval '1 ms');
  ticket @schema@.fairlock_tickets;
begin
  if lease_end <= me.now then return '["gone"]'; end if;
  if is_reservation then
    -- The same reservation under another id answers for this one, unless this one can be written back and lasts longer.
    select * into ticket from @schema@.fairlock_tickets
      where key = request.key and token = request.token and id <> request.id and starts_with(id, 'owned-') and is_held
        and expires_at > case when @schema@.fairlock_opens_in_ms() is null then me.now else lease_end end;
    if found then return @schema@.fairlock_report(me, ticket, null); end if;
  end if;
  if @schema@.fairlock_opens_in_ms() is null then
    return @schema@.fairlock_confirm(me, request, case when not is_kept then lease_end end);
  end if;
  if exists (
    select from @schema@.fairlock_grace where key = request.key and id in (request.id, request.token::text) and is_gone
  ) then
    return '["gone"]';
  end if;

  -- A later holder wins. Another id with the same token is this ticket before or after it was reassigned. A reservation wins
  -- against the ticket that it was made from. In a transfer, the other id wins only if it has been reclaimed too, and a pass never
  -- wins against a holder.
  if exists (
    select from @schema@.fairlock_tickets t where key = request.key and token >= request.token and id <> request.id and case
      when token > request.token then is_held and @schema@.fairlock_excludes(t, request)
      when is_reservation then false
      when starts_with(id, 'owned-') then true
      else (is_kept or not is_lease_only) and exists (select from @schema@.fairlock_grace where key = t.key and id = t.id)
    end
  ) then
    delete from @schema@.fairlock_tickets where id = request.id and key is not distinct from request.key;
    perform @schema@.fairlock_note(request.key, request.id, true);
    return '["gone"]';
  end if;
  for ticket in
    select * from @schema@.fairlock_tickets t where key = request.key and token <= request.token and id <> request.id
      and (token = request.token or @schema@.fairlock_excludes(t, request))
  loop
    perform @schema@.fairlock_drop(ticket);
  end loop;
  -- A waiter ahead would be admitted with no regard to this holder. It is not told, since it may hold and be about to reclaim.
  delete from @schema@.fairlock_tickets
    where key = request.key and token < request.token and request.kind = 'reclaim' and not is_held and not is_lease_only
      and (@schema@.fairlock_grace_of(locker) is not null or token > me.incarnation);

  delete from @schema@.fairlock_tickets where id = request.id and key is not distinct from request.key returning * into ticket;
  insert into @schema@.fairlock_tickets (
    key, token, id, locker, label, value, callers, weight, weight_limit, created_at, expires_at,
    is_held, is_lease_only, presence, watched_in, takeover_ms
  ) values (
    request.key, request.token, request.id, me.locker, me.label, request.value, request.callers, request.weight,
    request.weight_limit, coalesce(ticket.created_at, me.now), lease_end, request.kind = 'reclaim',
    is_kept or ticket.is_lease_only is true, me.presence, me.watched_in, me.takeover_ms
  ) returning * into ticket;
  perform @schema@.fairlock_note(request.key, request.id, false), @schema@.fairlock_pass_token(request.token + request.callers);
  return @schema@.fairlock_report(me, ticket, null);
end $$;
