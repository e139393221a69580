-- One row for each place in a queue. A lock's tickets in the order of their tokens are its queue, holders first.
if to_regclass(@schema_prefix@ || 'tickets') is null then
  create table @schema@.fairlock_tickets (
    -- The prefix, the byte 255 and the lock's name. Users' text is UTF-8 in `bytea`, because `text` cannot hold NUL, and
    -- because the database may have another encoding.
    key bytea not null,
    -- The first of the `callers` tokens that it reserved.
    token bigint not null,
    id text collate "C" not null,
    -- The channel on which its locker listens.
    locker text collate "C" not null,
    label bytea not null,
    value bytea,
    callers integer not null,
    weight integer not null,
    weight_limit integer not null,
    created_at timestamptz not null,
    expires_at timestamptz not null,
    is_held boolean not null,
    -- Its locker may know that it holds before this table does. Either it was transferred while it waited here, or it follows a
    -- ticket of the same locker whose grant a crash may have undone.
    may_hold boolean not null default false,
    -- It is kept for a fixed time or was detached, so the end of its locker's connection means nothing.
    is_lease_only boolean not null,
    -- The advisory lock that shows its locker to be connected, and the incarnation of the server in which that was so.
    presence bigint,
    watched_in bigint,
    -- When a request first saw that its locker had gone.
    absent_since timestamptz,
    -- How long it may hold while its locker is absent. Null means until its lease ends.
    takeover_ms double precision,
    primary key (key, token)
  ) with (
    -- Nearly every row is deleted within moments, so vacuum goes by their number and not by their share of the table.
    autovacuum_vacuum_scale_factor = 0,
    autovacuum_vacuum_threshold = 1000,
    autovacuum_vacuum_cost_delay = 0
  );
  create index fairlock_tickets_id on @schema@.fairlock_tickets (id);
end if;
-- This fails if the table is somebody else's.
perform key, token, weight_limit from @schema@.fairlock_tickets limit 0;

-- Each value stands for 32 tokens. A cache would let one connection hand out lower values after another's higher ones.
if to_regclass(@schema_prefix@ || 'tokens') is null then
  create sequence @schema@.fairlock_tokens increment by 32 cache 1 maxvalue 9007199254739967;
end if;

-- An incarnation is one run of one server, and is known by its first token. A crash or a failover empties an unlogged
-- table, and a clean restart changes the server's start time, so the row below never outlives its incarnation.
if to_regclass(@schema_prefix@ || 'incarnation') is null then
  create unlogged table @schema@.fairlock_incarnation (first_token bigint not null, started_at timestamptz not null);
end if;

-- One row, which outlives a restart and reaches the standbys.
if to_regclass(@schema_prefix@ || 'ledger') is null then
  create table @schema@.fairlock_ledger (
    incarnation bigint not null,
    -- How far the incarnation's first token was ahead of the clock in microseconds.
    token_lead bigint not null,
    timeline bigint not null,
    -- When a request first found that this server had been promoted. The grace counts from then.
    promoted_at timestamptz,
    -- The server's WAL senders and its `synchronous_standby_names` at the last survey.
    senders text not null,
    -- The senders of the standbys that are connected, and the number of standbys with those that are missing.
    standby_pids integer[] not null,
    standbys integer not null,
    -- A standby that goes missing may have been promoted. It is remembered until this time.
    doubt_until timestamptz,
    -- Since when there has been a standby that need not confirm a commit.
    at_risk_since timestamptz,
    -- If this is not the row's `xmin`, the row has been restored from a dump.
    written_by xid not null
  );
  -- It has no key, so that a restore can always add its row. Without this, a publication of all tables would forbid deletes.
  alter table @schema@.fairlock_ledger replica identity full;
end if;

-- The tickets that were reclaimed, or that went for good, in the latest grace.
if to_regclass(@schema_prefix@ || 'grace') is null then
  create table @schema@.fairlock_grace (key bytea, id text collate "C", is_gone boolean not null, primary key (key, id));
end if;

-- Who makes a call, and when. `now` is read once the call has its locks. A locker may send the largest token that it has seen
-- in the place of `incarnation`.
if to_regtype(@schema_prefix@ || 'caller') is null then
  create type @schema@.fairlock_caller as (
    locker text, label bytea, lease_ms double precision, takeover_ms double precision,
    presence bigint, watched_in bigint, incarnation bigint, now timestamptz
  );
end if;

-- One operation of a call. Each kind fills in only the fields that it needs.
if to_regtype(@schema_prefix@ || 'request') is null then
  create type @schema@.fairlock_request as (
    kind text, key bytea, id text, token bigint, new_id text, keep_ms double precision,
    callers integer, weight integer, weight_limit integer, is_try boolean, value bytea
  );
end if;

-- A queue's holders taken together, whether anybody waits, and when time alone may next change that.
if to_regtype(@schema_prefix@ || 'front') is null then
  create type @schema@.fairlock_front as (
    weight bigint, weight_limit integer, holder bytea, has_waiter boolean, due_at timestamptz
  );
end if;
