      -- This changes whenever a standby comes or goes. It is cheap enough for every call, as long as it is not a function.
      array(select pid from pg_stat_get_wal_senders())::text || current_setting('synchronous_standby_names')
