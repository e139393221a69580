-- Telling which lockers are connected. A locker's connection for notices keeps an exclusive advisory lock, which the
-- server frees when that connection ends.

-- Null if the ticket is not watched: nothing is known of its locker's connection in this incarnation.
-- The shared lock is granted only if the locker has gone, and so callers who look at the same time do not mislead each other.
create or replace function @schema@.fairlock_is_connected(me @schema@.fairlock_caller, ticket @schema@.fairlock_tickets)
returns boolean language sql as $$
  select case
    when ticket.is_lease_only or ticket.watched_in is distinct from me.incarnation then null
    when ticket.locker = me.locker then true
    else not pg_try_advisory_xact_lock_shared(ticket.presence)
  end
$$;

-- Marks all of a queue's absent tickets at once, so that they serve their time together, and clears the marks of the others.
create or replace function @schema@.fairlock_mark_absent(me @schema@.fairlock_caller, lock_key bytea)
returns void language plpgsql as $$
begin
  update @schema@.fairlock_tickets t set absent_since = case when absent_since is null then me.now end
    where key = lock_key and @schema@.fairlock_is_connected(me, t) = (absent_since is not null);
end $$;
