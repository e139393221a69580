-- The fence. It needs nothing else of fairlock's, since the locks may be in another store.
if to_regclass(@schema_prefix@ || 'fences') is null then
  create table @schema@.fairlock_fences (
    -- The lock's name in UTF-8, because `text` cannot hold NUL.
    name bytea primary key,
    -- The token of the latest holder that has committed, and when that holder passed the fence.
    token bigint not null,
    fenced_at timestamptz not null
  );

  -- This runs at the commit, which is the first moment at which a function can tell whether it was called in a transaction
  -- block. Outside one, the commit is a part of the same statement.
  create or replace function @schema@.fairlock_check_fence() returns trigger language plpgsql as $$
  begin
    if new.fenced_at <> statement_timestamp() then return null; end if;
    raise 'fairlock_fence protects nothing here: send it as a statement of its own, after "begin"' using errcode = 'FL003';
  end $$;
  create constraint trigger fairlock_check_fence after insert or update on @schema@.fairlock_fences
    deferrable initially deferred for each row execute function @schema@.fairlock_check_fence();
end if;

-- The row stays locked until the transaction ends, so the transactions of successive holders cannot overlap. It is written
-- even if its token stays the same, so that a transaction whose snapshot is older than this one's commit fails to serialize.
-- A refusal is an error, so that the transaction cannot commit afterwards.
create or replace function @schema@.fairlock_fence(lock_name bytea, lock_token bigint) returns void language plpgsql as $$
begin
  -- The token 0 belongs to a hold that holds nothing.
  if lock_token > 0 then
    set constraints @schema@.fairlock_check_fence deferred;
    insert into @schema@.fairlock_fences as fence values (lock_name, lock_token, statement_timestamp())
      on conflict (name) do update set token = excluded.token, fenced_at = excluded.fenced_at where fence.token <= lock_token;
    if found then return; end if;
  end if;
  raise 'the token % is too old for the fence of the lock %', lock_token, quote_nullable(encode(lock_name, 'escape'))
    using errcode = 'FL002', detail = coalesce(encode(lock_name, 'hex'), '');
end $$;

create or replace function @schema@.fairlock_fence(lock_name text, lock_token bigint) returns void language sql as $$
  select @schema@.fairlock_fence(convert_to(lock_name, 'UTF8'), lock_token)
$$;
