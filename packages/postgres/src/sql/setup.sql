-- fairlock's tables, in stored format 1, and its routines. This creates what is missing and replaces older routines. It is
-- safe to run at any time, and any number of times, and it leaves the routines of a later release alone.
do $setup$
declare
  revision integer;
  relations integer;
  stored_version integer;
  earlier_tables oid[];
  earlier_routines oid[];
  statement text;
begin
-- Processes that start together take turns here. All but the first then find nothing to do.
perform pg_advisory_xact_lock(1718381419, 0);

-- `create schema if not exists` would need the right to create schemas even if this one is there.
if not exists (select from pg_namespace where nspname = @schema_text@) then create schema @schema@; end if;

select * into revision, relations from (
#include installed
) installed;
if to_regclass(@schema_prefix@ || 'format') is null then
  create table @schema@.fairlock_format (version integer primary key);
end if;
select max(version) into stored_version from @schema@.fairlock_format;
if stored_version <> 1 then
  raise 'the stored format is %, and this release knows only 1', stored_version using errcode = 'FL001';
end if;
if revision > @revision@ then return; end if;
if stored_version is null then insert into @schema@.fairlock_format values (1); end if;
if revision = @revision@ and relations = 6 and to_regclass(@schema_prefix@ || 'fences') is not null then return; end if;

earlier_tables := array[to_regclass(@schema_prefix@ || 'ledger'), to_regclass(@schema_prefix@ || 'grace'), to_regclass(@schema_prefix@ || 'fences')];
earlier_routines := array(select oid from pg_proc where starts_with(proname, 'fairlock_'));

#include tables
-- Processes of every earlier release call these routines too. So a routine's parameters, the types above and the start of
-- each answer never change.

#include incarnation
#include presence
#include queue
#include operations
#include recovery
#include call
#include alone
#include fence
-- What an upgrade adds gets the owner and the grants of what was there, so that no role loses its locks.
for statement in
  with added (kind, name, owner) as (
    select 'table', oid::regclass::text, relowner from pg_class
      where oid in (to_regclass(@schema_prefix@ || 'ledger'), to_regclass(@schema_prefix@ || 'grace'), to_regclass(@schema_prefix@ || 'fences'))
        and array_position(earlier_tables, oid) is null
    union all
    select 'routine', oid::regprocedure::text, proowner from pg_proc
      where pronamespace = (select oid from pg_namespace where nspname = @schema_text@) and starts_with(proname, 'fairlock_')
        and oid <> all (earlier_routines)
  ), tickets as (
    select relowner, relacl from pg_class where oid = to_regclass(@schema_prefix@ || 'tickets')
  ), users (kind, rights, role) as (
    select 'table', 'select, insert, update, delete', grantee from tickets, aclexplode(relacl) where privilege_type = 'INSERT'
    union
    select 'routine', 'execute', grantee from pg_proc, aclexplode(coalesce(proacl, acldefault('f', proowner)))
      where oid = to_regproc(@schema_prefix@ || 'call')
  )
  select format('alter %s %s owner to %s', kind, name, relowner::regrole) from added, tickets where owner <> relowner
  union all
  select format('grant %s on %s %s to %s', rights, kind, name, coalesce(nullif(role, 0)::regrole::text, 'public'))
    from added join users using (kind)
loop
  execute statement;
end loop;
end $setup$;
