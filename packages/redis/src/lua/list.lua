-- A lock's list of tickets. Redis does not undo a script's writes after an error. So an operation changes only the copies
-- below, and `save` writes them once it has succeeded.

-- The key of the lock at hand, and its `queue` field as a table.
local key, queue
-- By id: the tickets that have been read, and those that must be written. A ticket that has been removed is false.
local tickets, changed
-- What to publish once the changes are written.
local notices
-- When an exclusive ticket has finished, core lets its own ticket directly behind begin without waiting for Redis. So
-- once such a holder is removed, this is the waiter that may be in use already. It must never be dropped as a dead waiter.
local chained
-- The earliest time at which an absent ticket that this operation has met can be dropped.
local dropAt
-- Set while the lock is in a grace: when that ends.
local opensAt
-- Set once this operation has added to the ids that must not be written back. They have spaces around them.
local barred

-- Reading and writing. A link to no ticket is the empty string.

-- The tickets from `head` up to `firstWaiting` hold the lock, and none of them expires before `due`. `heldLimits` says
-- how many of them have each limit, so that admitting a ticket never needs a walk over the holders.
local function readQueue(packed)
  packed = packed or struct.pack(QUEUE, 0, 0, NEVER, 0, '', '', '')
  local lastToken, heldWeight, due, expiry, head, tail, firstWaiting, at = struct.unpack(QUEUE, packed)
  local heldLimits = {}
  while at <= #packed do
    local limit, holders, nextAt = struct.unpack(HELD_LIMIT, packed, at)
    heldLimits[limit], at = holders, nextAt
  end
  return {
    lastToken = lastToken, heldWeight = heldWeight, due = due, expiry = expiry,
    head = head, tail = tail, firstWaiting = firstWaiting, heldLimits = heldLimits,
  }
end

local function packQueue()
  local q = queue
  local packed = struct.pack(QUEUE, q.lastToken, q.heldWeight, q.due, q.expiry, q.head, q.tail, q.firstWaiting)
  for limit, holders in pairs(q.heldLimits) do packed = packed .. struct.pack(HELD_LIMIT, limit, holders) end
  return packed
end

local function readTicket(id, packed)
  local token, deadline, since, weight, limit, callers, held, ahead, behind, channel, label, value,
    server, takeoverMs, absentSince, mustReclaim = struct.unpack(TICKET, packed .. UNWATCHED)
  return {
    id = id, token = token, deadline = deadline, since = since, weight = weight, limit = limit, callers = callers,
    isHeld = held == 1, ahead = ahead, behind = behind, channel = channel, label = label, value = value,
    server = server, takeoverMs = takeoverMs, absentSince = absentSince, mustReclaim = mustReclaim == 1,
  }
end

local function packTicket(t)
  return struct.pack(
    TICKET, t.token, t.deadline, t.since, t.weight, t.limit, t.callers, t.isHeld and 1 or 0,
    t.ahead, t.behind, t.channel, t.label, t.value, t.server, t.takeoverMs, t.absentSince, t.mustReclaim and 1 or 0
  )
end

-- Returns the ticket that a link leads to, or nil at the end of the list.
local function follow(id)
  if id == '' then return nil end
  if tickets[id] == nil then
    local packed = redis.call('HGET', key, 't:' .. id)
    tickets[id] = packed and readTicket(id, packed)
  end
  if tickets[id] then return tickets[id] end
  -- Somebody deleted a field by hand. Without its links the rest is useless, and every ticket queues again.
  redis.call('DEL', key)
  error('the queue was damaged, and is dropped', 0)
end

-- Returns the ticket, which `save` will now write.
local function edit(ticket)
  changed[ticket.id] = ticket
  return ticket
end

-- A Redis that is out of memory lets a script write only after it has deleted something, so have `save` delete a ticket
-- that does not exist.
local function allowWriteWhenFull()
  changed[''] = false
end

local function save(wasShut)
  if next(changed) == nil then return end
  -- Deletions go first. A Redis that is out of memory lets a script write only after it has deleted something.
  for id, ticket in pairs(changed) do
    if not ticket then redis.call('HDEL', key, 't:' .. id) end
  end
  local fields, oldExpiry, expiry = {}, queue.expiry, queue.expiry
  for id, ticket in pairs(changed) do
    if ticket then
      expiry = math.max(expiry, ticket.deadline + LINGER_MS)
      -- `unpack` fails on a long list.
      if #fields == 1000 then
        redis.call('HSET', key, unpack(fields))
        fields = {}
      end
      fields[#fields + 1] = 't:' .. id
      fields[#fields + 1] = packTicket(ticket)
    end
  end
  if queue.head == '' then expiry = now + LINGER_MS end
  if opensAt then expiry = math.max(expiry, opensAt + LINGER_MS) end
  -- Once the key has gone, tokens start from the clock. So it stays until the clock has passed its last token.
  queue.expiry = math.max(expiry, math.floor(queue.lastToken / 1000) + LINGER_MS)
  redis.call('HSET', key, 'format', FORMAT, 'queue', packQueue(), 'ledger', ledger and ledger.id or '', unpack(fields))
  if opensAt then
    redis.call('HSET', key, 'shut', opensAt)
    if barred then redis.call('HSET', key, 'barred', barred) end
  elseif wasShut and ledger then
    redis.call('HDEL', key, 'shut', 'barred')
  end
  if queue.expiry ~= oldExpiry then redis.call('PEXPIREAT', key, queue.expiry) end
  entries[key] = (queue.head ~= '' or opensAt ~= nil) and queue.expiry
  for _, notice in ipairs(notices) do
    -- A publish that the ACL denies must not fail an operation that has already happened.
    redis.pcall('PUBLISH', notice.channel, notice.message)
  end
end

-- Changing the list.

-- `number` takes the place of the ticket's token.
local function notify(ticket, kind, number)
  local message = string.format(NOTICE, kind, number or ticket.token, ticket.id) .. key
  notices[#notices + 1] = { channel = cjson.decode(ticket.channel), message = message }
end

-- The admission rule: the holders' weights and this one together must fit the smallest of their limits.
local function admits(weight, limit)
  for heldLimit in pairs(queue.heldLimits) do limit = math.min(limit, heldLimit) end
  return queue.heldWeight + weight <= limit
end

-- Adds a ticket to the holders' totals, or with a sign of -1 takes it out.
local function countHolder(ticket, sign)
  local holders = (queue.heldLimits[ticket.limit] or 0) + sign
  queue.heldLimits[ticket.limit] = holders > 0 and holders or nil
  queue.heldWeight = queue.heldWeight + sign * ticket.weight
  queue.due = queue.heldWeight > 0 and math.min(queue.due, ticket.deadline) or NEVER
end

-- A ticket of the calling locker's, which is not in the list yet.
local function newTicket(id, token, callers, weight, limit, isHeld, keepMs, value)
  return {
    id = id, token = token, deadline = now + (keepMs or leaseMs) + 1, since = now, weight = weight, limit = limit,
    callers = callers, isHeld = isHeld, channel = channel, label = label, value = value, absentSince = 0,
    server = keepMs and '' or server, takeoverMs = keepMs and 0 or takeoverMs, mustReclaim = not keepMs and mustReclaim == 1,
  }
end

-- Puts the ticket directly ahead of `behind`, or at the end.
local function insert(ticket, behind)
  local id = ticket.id
  ticket.ahead, ticket.behind = behind and behind.ahead or queue.tail, behind and behind.id or ''
  local ahead = follow(ticket.ahead)
  if ahead then edit(ahead).behind = id else queue.head = id end
  if behind then edit(behind).ahead = id else queue.tail = id end
  tickets[id], queue.lastToken = edit(ticket), math.max(queue.lastToken, ticket.token + ticket.callers - 1)
  if ticket.isHeld then countHolder(ticket, 1) elseif queue.firstWaiting == ticket.behind then queue.firstWaiting = id end
end

local function remove(ticket)
  local ahead, behind = follow(ticket.ahead), follow(ticket.behind)
  if ahead then edit(ahead).behind = ticket.behind else queue.head = ticket.behind end
  if behind then edit(behind).ahead = ticket.ahead else queue.tail = ticket.ahead end
  if queue.firstWaiting == ticket.id then queue.firstWaiting = ticket.behind end
  if ticket.isHeld then countHolder(ticket, -1) end
  local mayHavePassedOn = (ticket.isHeld or ticket == chained) and ticket.weight >= ticket.limit
  if mayHavePassedOn and behind and behind.channel == ticket.channel then chained = behind end
  tickets[ticket.id], changed[ticket.id] = false, false
end

-- Whether a locker lives. liveness.lua has the rules, and these are the parts that a healthy lock needs.

-- Records what the calling locker says of itself.
local function watch(ticket)
  if ticket.server == DETACHED then return end
  if ticket.mustReclaim ~= (mustReclaim == 1) then edit(ticket).mustReclaim = mustReclaim == 1 end
  if ticket.server == server and ticket.takeoverMs == takeoverMs and ticket.absentSince == 0 then return end
  edit(ticket).server, ticket.takeoverMs, ticket.absentSince = server, takeoverMs, 0
end

-- If this is false, only liveness.lua can tell.
local function seemsAlive(ticket)
  return ticket.server == '' or ticket.channel == channel or not isUnsubscribed(cjson.decode(ticket.channel))
end
