  -- The revision of the routines, and how many of the six tables and sequences exist. Every role may read the catalogs.
  select
    (select coalesce(max(substring(prosrc from '-- Revision ([0-9]+)')::integer), 0) from pg_proc
      where pronamespace = n.oid and proname = 'fairlock_call'),
    (select count(*) from pg_class
      where relnamespace = n.oid and relname in (
        'fairlock_format', 'fairlock_tickets', 'fairlock_tokens', 'fairlock_incarnation', 'fairlock_ledger', 'fairlock_grace'
      ))
  from pg_namespace n where nspname = @schema_text@
