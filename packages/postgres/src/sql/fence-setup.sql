-- Creates the fence alone, inside the transaction that first needs it.
do $setup$
begin
  begin
    -- A subscriber stops replicating at the first row of a table that it lacks.
    if exists (
      select from pg_publication where puballtables or oid in (
        select pnpubid from pg_publication_namespace join pg_namespace n on n.oid = pnnspid where nspname = @schema_text@
      )
    ) then
      raise 'a publication would include it, so its subscribers need it first' using errcode = 'FL004';
    end if;
    if to_regnamespace(quote_ident(@schema_text@)) is null then create schema @schema@; end if;
#include fence
  exception when unique_violation or duplicate_schema or duplicate_table or duplicate_object then
    -- Another transaction was quicker, and has committed. Locking any table makes this session read the catalogs afresh.
    perform from pg_proc limit 0;
  end;
end $setup$;
