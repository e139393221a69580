    -- The ledger if it calls for no change and no grace, or else null. This much of `fairlock_enter` is enough on a connection
    -- that has called it before, since the server cannot have restarted meanwhile.
    -- If a restore has added a second row, this fails, and the locker's next connection mends it.
    (
      select case when xmin = written_by and standbys = cardinality(standby_pids)
        and senders =
#include senders
        and not exists (select from @schema@.fairlock_format where version <> 1)
        -- No grace is as long as this.
        and (promoted_at is null or promoted_at < now() - interval '2 h')
      then l end from @schema@.fairlock_ledger l
    )
