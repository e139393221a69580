--[=[
The queue script is these files. embed.mjs puts each in the place of the comment that names it, beginning with call.lua.

  call.lua         reads the operations of a call, and runs each
  format.lua       the stored format, the calling locker and the time
  ledger.lua       how the server knows that it has forgotten nothing, with epochs.lua for when it may have
  uncontended.lua  a fast path for a lock that nobody else wants
  exclusive.lua    a fast path for a busy exclusive lock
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

local channel, label, server, leaseMs, takeoverMs, recoveryMs, mustReclaim, ledgerNumber, firstOperationAt =
  struct.unpack('ssssssss', ARGV[1])
takeoverMs, recoveryMs, mustReclaim = takeoverMs + 0, recoveryMs + 0, mustReclaim + 0

local time = redis.call('TIME')
local nowUs = time[1] * 1000000 + time[2]
local now = math.floor(nowUs / 1000)

-- Returns the lock's `queue` field and the ticket with this id, both still packed, and then its fields `ledger` and `shut`.
-- Each is false if it is missing.
local function fetch(key, id)
  local format, packedQueue, packedTicket, ledgerId, shut =
    unpack(redis.call('HMGET', key, 'format', 'queue', 't:' .. id, 'ledger', 'shut'))
  if format and format ~= FORMAT then
    error('FAIRLOCK_FORMAT the key has format ' .. format .. ', and this release reads format ' .. FORMAT, 0)
  end
  return packedQueue, packedTicket, ledgerId, shut
end

-- Whether this server is sure that a locker has no subscription here. It is not if the calling user may not ask. On a
-- Cluster, a locker shows itself to each primary on a second channel, which carries no notices.
local function isUnsubscribed(listener)
  return redis.pcall('PUBSUB', 'NUMSUB', listener)[2] == 0 and redis.pcall('PUBSUB', 'NUMSUB', listener .. ':here')[2] == 0
end

-- Returns callers, weight, limit, onlyIfAdmitted, keepMs and value. A plain exclusive ticket sends only its callers.
local function readRequest(detail)
  local callers = tonumber(detail)
  if callers then return callers, 1, 1, false, false, '' end
  return unpack(cjson.decode(detail))
end
