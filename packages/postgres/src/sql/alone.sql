-- Shorter ways in for a call that is a single enqueue or leave, as every call of a lone caller is. They answer as
-- `fairlock_call` does, in little over half of the time. They are only for a connection that does not go through a pooler,
-- on which the locker has made the settings of `fairlock_apply` and has called `fairlock_call` once.

-- Takes a lock's advisory lock. At a stricter level, the statements that follow would not see what was committed meanwhile.
create or replace function @schema@.fairlock_lock(hash integer) returns text language sql as $$
  select case when current_setting('transaction_isolation') = 'read committed'
    then pg_advisory_xact_lock(1718381420, hash)::text || @schema@.fairlock_wait_briefly() end
$$;

create or replace function @schema@.fairlock_enqueue_alone(me @schema@.fairlock_caller, hash integer, request @schema@.fairlock_request)
returns text language plpgsql as $$
declare
  is_locked text not null := @schema@.fairlock_lock(hash) || @schema@.fairlock_commit_durably();
  ledger @schema@.fairlock_ledger :=
#include usual_ledger
  ;
  first_token bigint;
begin
  if ledger.incarnation is null then ledger := @schema@.fairlock_enter(me.locker); end if;
  me.now := clock_timestamp();
  first_token := nextval(@tokens@);
  insert into @schema@.fairlock_tickets (
    key, token, id, locker, label, value, callers, weight, weight_limit, created_at, expires_at,
    is_held, is_lease_only, presence, watched_in, takeover_ms
  ) select
    request.key, first_token, request.id, me.locker, me.label, request.value,
    request.callers, request.weight, request.weight_limit, me.now, me.now + me.lease_ms * interval '1 ms',
    true, false, me.presence, me.watched_in, me.takeover_ms
  where request.callers <= 32 and request.weight <= request.weight_limit and request.keep_ms is null
    -- A token from before this incarnation is a case for `fairlock_draw`.
    and first_token > ledger.incarnation
    and @schema@.fairlock_opens_in_ms() is null and not exists (select from @schema@.fairlock_tickets where key = request.key);
  if found then return @schema@.fairlock_reply(ledger, format('{"%s":%s}', request.id, first_token), null); end if;
  me.incarnation := ledger.incarnation;
  return @schema@.fairlock_reply(ledger, null, format('[%s]', @schema@.fairlock_enqueue(me, request)));
end $$;

-- It says nothing of the server. A locker does not use it in a grace, in which a leave must be noted.
create or replace function @schema@.fairlock_leave_alone(me @schema@.fairlock_caller, hash integer, request @schema@.fairlock_request)
returns text language plpgsql as $$
declare
  is_locked text not null := @schema@.fairlock_lock(hash) || set_config('synchronous_commit', 'off', true);
  leaver text;
  has_others boolean;
  unused @schema@.fairlock_front;
begin
  delete from @schema@.fairlock_tickets t where id = request.id and key is not distinct from request.key
    returning case when is_held then locker end,
      exists (select from @schema@.fairlock_tickets where key = t.key and token <> t.token)
    into leaver, has_others;
  if has_others then
    me.incarnation := (coalesce(
#include usual_ledger
      , @schema@.fairlock_enter(me.locker)
    )).incarnation;
    me.now := clock_timestamp();
    unused := @schema@.fairlock_settle(me, request.key, leaver);
  end if;
  return '[null,null,null]';
end $$;
