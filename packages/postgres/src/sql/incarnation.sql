-- What the server knows of itself: whether it has restarted, been promoted or been restored, and whether it has a standby.

-- A locker's channel ends with the length of the grace that it expects after a promotion. Those of release 0.1.1 have none.
create or replace function @schema@.fairlock_grace_of(locker text) returns interval language sql immutable as $$
  select nullif(split_part(locker, '_', 3), '')::integer * interval '1 ms'
$$;

-- Null unless this call is in a grace. It is a setting of the transaction, because `fairlock_caller` cannot gain a field.
create or replace function @schema@.fairlock_opens_in_ms() returns integer language sql as $$
  select nullif(current_setting('fairlock.opens_in_ms', true), '')::integer
$$;

create or replace function @schema@.fairlock_clock() returns bigint language sql as $$
  select (date_part('epoch', clock_timestamp()) * 1e6)::bigint
$$;

-- It rises with each promotion, and a crash leaves it as it was. It is 0 on a server that does not tell.
create or replace function @schema@.fairlock_timeline() returns bigint language plpgsql as $$
begin
  return ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::bigint;
exception when insufficient_privilege or feature_not_supported or object_not_in_prerequisite_state then
  return 0;
end $$;

-- For a server with no ledger, which may be a standby that never got it: a time by which it had been promoted, if ever.
create or replace function @schema@.fairlock_promoted_by(timeline bigint) returns timestamptz language plpgsql as $$
begin
  if timeline <= 1 then return null; end if;
  return least(clock_timestamp(), (
    select checkpoint_time + interval '1 s' from pg_control_checkpoint() where timeline_id = timeline
  ));
exception when insufficient_privilege or feature_not_supported then
  return clock_timestamp();
end $$;

-- Makes every later token larger than `token`. The margin is for other calls, which may draw between the two steps.
create or replace function @schema@.fairlock_pass_token(token bigint) returns void language plpgsql as $$
begin
  if nextval(@tokens@) > token then return; end if;
  perform pg_advisory_xact_lock(1718381419, 0);
  if nextval(@tokens@) <= token then perform setval(@tokens@, token + 32768); end if;
end $$;

-- The next token of the incarnation that began with `first_token`.
-- The last step of a restore sets the sequence back, and calls may already be under way by then.
create or replace function @schema@.fairlock_draw(first_token bigint) returns bigint language plpgsql as $$
declare
  token bigint := nextval(@tokens@);
begin
  if token > first_token then return token; end if;
  perform @schema@.fairlock_pass_token(greatest(first_token, @schema@.fairlock_clock() + max(token_lead)))
    from @schema@.fairlock_ledger;
  return nextval(@tokens@);
end $$;

-- Begins an incarnation. `ledger` is all nulls if there was none.
create or replace function @schema@.fairlock_incarnate(ledger @schema@.fairlock_ledger)
returns @schema@.fairlock_ledger language plpgsql as $$
declare
  timeline bigint := @schema@.fairlock_timeline();
  is_promoted boolean := case when timeline = 0 then ledger.standbys > 0 else timeline <> ledger.timeline end;
  clock bigint := @schema@.fairlock_clock();
  drawn bigint := nextval(@tokens@);
  skipped bigint := greatest(drawn + 4294967296, clock);
begin
  -- A backup or a standby may not know the latest tokens. But tokens are drawn more slowly than microseconds pass, so the
  -- clock is past them all, however often one backup is restored. Where the clock may be another's, or has not kept ahead,
  -- skip far past any tokens that can have been missed.
  ledger.incarnation := setval(@tokens@, case
    when not is_promoted and clock + ledger.token_lead > drawn + 32768 and skipped > clock then clock + ledger.token_lead
    else skipped
  end);
  ledger.token_lead := ledger.incarnation - clock;
  ledger.timeline := timeline;

  if is_promoted is null then
    ledger.promoted_at := @schema@.fairlock_promoted_by(timeline);
  elsif is_promoted then
    ledger.promoted_at := clock_timestamp();
    delete from @schema@.fairlock_grace;
    -- The old primary may have dropped a waiter, and granted larger tokens since. One that does hold is written back.
    delete from @schema@.fairlock_tickets
      where ledger.at_risk_since is not null and not is_held and not is_lease_only
        and @schema@.fairlock_grace_of(locker) > interval '0';
    -- A ticket's leave may have been lost. If its locker was on a short trust, it confirms the ticket in the grace or stops.
    update @schema@.fairlock_tickets set expires_at = ledger.promoted_at + @schema@.fairlock_grace_of(locker)
      where created_at >= ledger.at_risk_since and not is_lease_only and @schema@.fairlock_grace_of(locker) > interval '0'
        and expires_at > ledger.promoted_at + @schema@.fairlock_grace_of(locker);
    -- This server was one of the standbys. Any others may yet follow it, or be promoted in its place.
    ledger.standbys := greatest(ledger.standbys - 1, 0);
    ledger.standby_pids := '{}';
    ledger.doubt_until := case when ledger.standbys > 0 then clock_timestamp() + interval '1 min' end;
  end if;

  delete from @schema@.fairlock_incarnation;
  insert into @schema@.fairlock_incarnation values (ledger.incarnation, pg_postmaster_start_time());
  return ledger;
end $$;

-- Checks the format, and brings the ledger up to date.
create or replace function @schema@.fairlock_survey() returns @schema@.fairlock_ledger language plpgsql as $$
declare
  ledger @schema@.fairlock_ledger;
  stored_version integer := (select max(version) from @schema@.fairlock_format);
  sync_names text := btrim(current_setting('synchronous_standby_names'));
  must_confirm integer := case when sync_names = '' then 0
    else coalesce(substring(lower(sync_names) from '^[a-z]*[[:space:]]*([0-9]+)[[:space:]]*[(]')::integer, 1) end;
  pids integer[];
  subscribers integer;
begin
  -- An empty table, as a test cleaner or a dump of the schema leaves it, has the format of these routines.
  if stored_version <> 1 then
    raise 'the stored format is %, and this release knows only 1', stored_version using errcode = 'FL001';
  end if;
  perform pg_advisory_xact_lock(1718381419, 0);
  select * into ledger from @schema@.fairlock_ledger order by token_lead desc limit 1;
  if exists (select from @schema@.fairlock_ledger where xmin <> written_by) or ledger.incarnation is null
    or ledger.incarnation is distinct from (
      select max(first_token) from @schema@.fairlock_incarnation where started_at = pg_postmaster_start_time()
    )
  then
    ledger := @schema@.fairlock_incarnate(ledger);
  end if;

  ledger.senders :=
#include senders
  ;
  -- A backup and a logical subscriber have senders too. Every role may see this much of them, but not how far they lag.
  select coalesce(array_agg(pid) filter (where datid is null), '{}'), count(datid) into pids, subscribers
    from pg_stat_get_wal_senders() left join pg_stat_activity using (pid)
    where application_name is distinct from 'pg_basebackup';
  if ledger.at_risk_since is not null and not pids @> ledger.standby_pids then
    ledger.doubt_until := clock_timestamp() + interval '1 min';
  end if;
  ledger.standby_pids := pids;
  ledger.standbys := greatest(cardinality(pids), case when ledger.doubt_until > clock_timestamp() then ledger.standbys end);
  ledger.at_risk_since := case when ledger.standbys > 0 and ledger.standbys + subscribers > must_confirm
    then coalesce(ledger.at_risk_since, clock_timestamp()) end;

  ledger.written_by := pg_current_xact_id()::xid;
  delete from @schema@.fairlock_ledger;
  insert into @schema@.fairlock_ledger select (ledger).*;
  return ledger;
end $$;

-- Every call begins here. It returns the ledger, and notes whether the call is in a grace.
create or replace function @schema@.fairlock_enter(locker text) returns @schema@.fairlock_ledger language plpgsql as $$
declare
  ledger @schema@.fairlock_ledger;
  opens_in_ms double precision;
begin
  select l.* into ledger from @schema@.fairlock_ledger l
    where incarnation = (select max(first_token) from @schema@.fairlock_incarnation where started_at = pg_postmaster_start_time())
      and senders =
#include senders
      and not exists (select from @schema@.fairlock_ledger where xmin <> written_by)
      and not exists (select from @schema@.fairlock_format where version <> 1);
  if not found or (ledger.standbys > cardinality(ledger.standby_pids) and ledger.doubt_until <= clock_timestamp()) then
    ledger := @schema@.fairlock_survey();
  end if;
  if ledger.promoted_at is not null then
    opens_in_ms := @schema@.fairlock_ms(
      ledger.promoted_at + coalesce(@schema@.fairlock_grace_of(locker), interval '10 s') - clock_timestamp()
    );
    if opens_in_ms > 0 then perform set_config('fairlock.opens_in_ms', ceil(opens_in_ms)::bigint::text, true); end if;
  end if;
  return ledger;
end $$;

-- A connection for notices asks this, to learn the incarnation.
create or replace function @schema@.fairlock_begin() returns bigint language plpgsql as $$
begin
  return (@schema@.fairlock_enter(null)).incarnation;
end $$;

-- A call's result, as `Reply` in format.ts describes it. The last number changes each second while a standby is missing.
create or replace function @schema@.fairlock_reply(ledger @schema@.fairlock_ledger, tokens text, answers text)
returns text language sql as $$
  select format(
    '[%s,%s,%s,%s,%s,%s,%s]', ledger.incarnation, coalesce(tokens, 'null'), coalesce(answers, 'null'), ledger.timeline,
    coalesce(@schema@.fairlock_opens_in_ms(), 0), (ledger.at_risk_since is not null)::text,
    case when ledger.doubt_until is null then 0 else floor(date_part('epoch', least(clock_timestamp(), ledger.doubt_until))) end
  )
$$;
