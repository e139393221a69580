-- The way in. A locker sends all of its waiting requests in one call, which is one transaction.
--
-- Most requests meet an empty queue, and one statement for all of them is twice as fast as a function call for each. So a
-- lock's first requests come in `leaves`, and then in `enqueues`, if they can. The rest come in `others`, in order.
-- `hashes` has a hash of each lock's key, in rising order so that two calls cannot deadlock.
--
-- The result has the token of each of `enqueues` that met an empty queue, and then the answers to the rest of `enqueues` and
-- to `others`.
--
-- The table is nearly always tiny, but may hold many dead rows and can grow at any moment. The settings, and subqueries in the
-- place of joins, keep every plan on an index, whatever the statistics say.
create or replace function @schema@.fairlock_apply(
  me @schema@.fairlock_caller, hashes integer[],
  leaves @schema@.fairlock_request[], enqueues @schema@.fairlock_request[], others @schema@.fairlock_request[]
) returns text language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan
set jit = off set lock_timeout = '5s' as $$
declare
  request @schema@.fairlock_request;
  ledger @schema@.fairlock_ledger;
  is_in_grace boolean;
  hash integer;
  tokens jsonb;
  answers json[];
  left_key bytea;
  leaver text;
  has_others boolean;
  -- An assignment costs a fraction of a `perform`.
  unused text;
begin
  foreach hash in array hashes loop unused := pg_advisory_xact_lock(1718381420, hash); end loop;
  ledger := @schema@.fairlock_enter(me.locker);
  is_in_grace := @schema@.fairlock_opens_in_ms() is not null;
  if me.incarnation is not null then perform @schema@.fairlock_pass_token(me.incarnation); end if;
  me.incarnation := ledger.incarnation;
  me.now := clock_timestamp();
  unused := @schema@.fairlock_wait_briefly();

  -- If a crash undoes a leave, a ticket that nobody uses comes back, which is safe. So leaves alone do not wait for the disk.
  if enqueues is null and others is null then
    unused := set_config('synchronous_commit', 'off', true);
  else
    unused := @schema@.fairlock_commit_durably();
  end if;

  if leaves is not null and is_in_grace then
    foreach request in array leaves loop unused := @schema@.fairlock_leave(me, request); end loop;
  elsif leaves is not null then
    for left_key, leaver, has_others in
      delete from @schema@.fairlock_tickets t where ctid = any (array(
        select (select ctid from @schema@.fairlock_tickets where id = r.id and key is not distinct from r.key)
          from unnest(leaves) r
      )) returning t.key, case when t.is_held then t.locker end,
        exists (select from @schema@.fairlock_tickets where key = t.key and token <> t.token)
    loop
      if has_others then unused := (@schema@.fairlock_settle(me, left_key, leaver)).weight; end if;
    end loop;
  end if;

  if enqueues is not null then
    with granted as (
      insert into @schema@.fairlock_tickets (
        key, token, id, locker, label, value, callers, weight, weight_limit, created_at, expires_at,
        is_held, is_lease_only, presence, watched_in, takeover_ms
      ) select
        r.key, r.drawn, r.id, me.locker, me.label, r.value, r.callers, r.weight,
        r.weight_limit, me.now, me.now + me.lease_ms * interval '1 ms', true, false, me.presence, me.watched_in, me.takeover_ms
      from (
        select e.*, nextval(@tokens@) as drawn from unnest(enqueues) e
          where e.callers <= 32 and e.weight <= e.weight_limit and e.keep_ms is null and not is_in_grace
            and not exists (select from @schema@.fairlock_tickets where key = e.key offset 0)
      ) r
      -- A token from before this incarnation is a case for `fairlock_draw`.
      where r.drawn > me.incarnation
      returning id, token
    ) select jsonb_object_agg(id, token) into tokens from granted;
    foreach request in array enqueues loop
      continue when tokens ? request.id;
      answers := answers || @schema@.fairlock_enqueue(me, request);
    end loop;
  end if;

  if others is not null then
    foreach request in array others loop answers := answers || @schema@.fairlock_operate(me, request); end loop;
  end if;
  return @schema@.fairlock_reply(ledger, tokens::text, to_json(answers)::text);
end $$;

-- It commits before it answers, so a client that is frozen or cut off never keeps anybody waiting.
create or replace procedure @schema@.fairlock_call(
  me @schema@.fairlock_caller, hashes integer[],
  leaves @schema@.fairlock_request[], enqueues @schema@.fairlock_request[], others @schema@.fairlock_request[],
  inout answers text default null
) language plpgsql as $$
-- Revision @revision@ of all the routines. The set-up reads this line, which a dump or a restore cannot part from them.
begin
  -- At a stricter level, a call would not see what was committed while it waited for its locks.
  if current_setting('transaction_isolation') <> 'read committed' then
    commit;
    set transaction isolation level read committed;
  end if;
  answers := @schema@.fairlock_apply(me, hashes, leaves, enqueues, others);
  commit;
end $$;

-- Several calls in one round trip. `parts` has the hashes and the three lists of each in turn. Each commits before the next
-- begins, because the advisory locks of them all could fill the server's table of locks.
create or replace procedure @schema@.fairlock_calls(me @schema@.fairlock_caller, parts text[], inout answers text default null)
language plpgsql as $$
declare
  reply text;
begin
  for i in 1 .. cardinality(parts) by 4 loop
    call @schema@.fairlock_call(
      me, parts[i]::integer[], parts[i + 1]::@schema@.fairlock_request[], parts[i + 2]::@schema@.fairlock_request[],
      parts[i + 3]::@schema@.fairlock_request[], reply
    );
    answers := concat_ws(',', answers, reply);
  end loop;
  answers := '[' || answers || ']';
end $$;
