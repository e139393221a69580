-- The least that a role needs in order to use the locks. Every role may run new functions, unless that default was revoked.
grant usage on schema @schema@ to @role@;
grant select on @schema@.fairlock_format to @role@;
grant select, insert, update, delete on @schema@.fairlock_tickets, @schema@.fairlock_ledger, @schema@.fairlock_grace,
  @schema@.fairlock_fences to @role@;
grant select, insert, delete on @schema@.fairlock_incarnation to @role@;
grant update on sequence @schema@.fairlock_tokens to @role@;
