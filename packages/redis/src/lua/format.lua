--[=[
The queue script is these files. embed.mjs puts each in the place of the comment that names it, beginning with call.lua.

  call.lua         reads the operations of a call, and gives each to the shortcuts or to the rules
  format.lua       the stored format, the calling locker and the time
  reads.lua        what both of those have to read
  shortcuts.lua    the commonest operations on a healthy server, with exclusive.lua for those on a busy lock
  entries.lua      lists the locks in use in the ledger
  rules.lua        runs any operation, with the files below
  ledger.lua       how the server knows that it has forgotten nothing, with epochs.lua for when it may have
  queue.lua        the rules of the queue, with enqueue, renew and leave
  list.lua         reads, changes and writes a lock's tickets
  liveness.lua     the rules for dead processes, which use server.lua
  grace.lua        writes tickets back after a loss
  rare.lua         the other operations

A lock is one hash, which holds a doubly linked list of tickets. Its field `format` is the version, `queue` describes
the list, and `t:<id>` is a ticket. docs/formats.md lists the others.
]=]

local FORMAT = '1'
-- Layouts for `struct`, in which d is a number, B a byte and s a string. `readQueue` and `readTicket` name the parts.
local QUEUE = '>ddddsss'
local HELD_LIMIT = '>dd'
local TICKET = '>ddddddBssssssddB'
-- A ticket up to its link to the one behind.
local TICKET_START = '>ddddddBs'
-- A ticket that an earlier release has written lacks up to four of its last parts. These stand in for them.
local UNWATCHED = '\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0'
-- The `server` of a ticket that is never to be watched again.
local DETACHED = '-'
-- Layouts for `string.format`: a waiter's answer before the holder's label, and a notice before the lock's key.
local WAITING = 'waiting\t%.0f\t%.0f\t%.0f\t%.0f\t%.0f\t%s\t'
local NOTICE = '%s %.0f %s '
-- An empty queue remembers its last token this long, which also covers a small step back of the clock.
local LINGER_MS = 1000
local NEVER = 2 ^ 52
-- The version and layout of the ledger's `state`, whose parts `readLedger` names.
local LEDGER_FORMAT = '1'
local LEDGER = '>sssssddd'

local channel, label, server, leaseMs, takeoverMs, recoveryMs, mustReclaim, ledgerNumber, firstOperationAt =
  struct.unpack('ssssssss', ARGV[1])
takeoverMs, recoveryMs, mustReclaim = takeoverMs + 0, recoveryMs + 0, mustReclaim + 0

local time = redis.call('TIME')
local nowUs = time[1] * 1000000 + time[2]
local now = math.floor(nowUs / 1000)
