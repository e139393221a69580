-- The rules of the queue, and the operations that every lock needs. This file is the body of the function `loadQueue`,
-- which rules.lua calls at most once. Start reading at its end.

--[[ list.lua ]]

local function loadLiveness()
  --[[ server.lua ]]
  --[[ liveness.lua ]]
end

local loadedLiveness

local function liveness()
  loadedLiveness = loadedLiveness or loadLiveness()
  return loadedLiveness
end

local function isReservation(id)
  return id:find('^owned%-') ~= nil
end

local function loadGrace()
  --[[ grace.lua ]]
end

-- The answer that makes core ask again when the grace is over.
local function putOff()
  return string.format('grace\t%d', opensAt - now)
end

local function grant(ticket)
  edit(ticket).isHeld = true
  queue.firstWaiting = ticket.behind
  countHolder(ticket, 1)
  notify(ticket, 'granted')
end

-- Drops the expired tickets at the front, and grants the waiters that are admitted now. It does not grant an absent one,
-- which could then not be told from a holder, and it lets nobody pass it.
local function advance()
  if queue.due <= now then
    local due, ticket = NEVER, follow(queue.head)
    while ticket and ticket.isHeld do
      if ticket.deadline <= now then remove(ticket) else due = math.min(due, ticket.deadline) end
      ticket = follow(ticket.behind)
    end
    queue.due = due
  end
  while queue.firstWaiting ~= '' do
    local ticket = follow(queue.firstWaiting)
    if ticket.deadline <= now then
      remove(ticket)
    elseif opensAt or not admits(ticket.weight, ticket.limit) then
      break
    elseif seemsAlive(ticket) then
      ticket.absentSince = 0
      grant(ticket)
    elseif ticket == chained then
      -- It keeps its mark, so that the time for which it has been absent counts towards its `takeoverMs`.
      grant(ticket)
    else
      local verdict = liveness().judgeWaiter(ticket)
      if verdict == 'absent' then break end
      if verdict == 'alive' then grant(ticket) end
    end
  end
end

-- For a caller that the holders keep out: evicts those that are dead. Without `isThorough`, it does not walk over the
-- holders of a shared lock unless the first of them, or the caller, has a `takeoverMs`.
local function takeOver(isThorough)
  local head = follow(queue.head)
  if not head or not head.isHeld then return end
  -- A holder that seems dead may have moved to a new primary, of which the waiters here have yet to hear.
  if ledger and now < splitEndsAt() then return end
  if head.weight == queue.heldWeight then
    if head.takeoverMs == 0 or (head.absentSince == 0 and seemsAlive(head)) then return end
  elseif not isThorough and head.takeoverMs == 0 and takeoverMs == 0 then
    return
  end
  liveness().evictDeadHolders(advance)
end

-- The answer for a ticket in the queue. For a waiter it first drops the expired tickets directly ahead, so that the
-- answer names a live one. The answer for a kept ticket begins with its deadline, which its reclaim will name.
local function report(ticket, isKept)
  if isKept then return string.format('until\t%.0f\t', ticket.deadline) .. report(ticket) end
  -- `now` is rounded down, so a ticket is sure of one millisecond less than its deadline says.
  local ttlMs = ticket.deadline - now - 1
  local leadUs = ticket.token + ticket.callers - 1 - nowUs
  if ticket.isHeld then return string.format('held\t%.0f\t%.0f\t%.0f', ticket.token, ttlMs, leadUs) end
  if opensAt then return string.format('shut\t%.0f\t%.0f\t0\t%d', ticket.token, ttlMs, opensAt - now) end
  local ahead = follow(ticket.ahead)
  while ahead.deadline <= now do
    remove(ahead)
    ahead = follow(ticket.ahead)
  end
  local dueInMs = math.min(queue.due, ahead.deadline, dropAt) - now
  return string.format(WAITING, ticket.token, ttlMs, leadUs, dueInMs, ahead.token, ahead.id) .. follow(queue.head).label
end

-- The operations. `ticket` is the stored ticket with the operation's id, or false.

local function enqueue(ticket, id, detail)
  local callers, weight, limit, onlyIfAdmitted, keepMs, value = readRequest(detail)
  -- In a grace, a ticket that seems to hold may be stale, and only its reclaim shows that it is not.
  if opensAt and (onlyIfAdmitted or keepMs or (ticket and ticket.isHeld)) then return putOff() end
  if ticket and ticket.deadline <= now then
    remove(ticket)
  elseif ticket and not keepMs then
    watch(ticket)
  end
  advance()
  -- A request that is repeated keeps its place and its token.
  if tickets[id] then return report(ticket, keepMs) end
  local isHeld = not opensAt and queue.firstWaiting == '' and admits(weight, limit)
  if not isHeld and not opensAt then
    takeOver(onlyIfAdmitted)
    isHeld = queue.firstWaiting == '' and admits(weight, limit)
  end
  if onlyIfAdmitted and not isHeld then return 'busy\t' .. follow(queue.head).label end

  -- An old primary may go on granting during the grace, so its tokens must stay below these.
  local token = math.max(queue.lastToken + 1, nowUs, (opensAt or 0) * 1000)
  ticket = newTicket(id, token, callers, weight, limit, isHeld, keepMs, value)
  insert(ticket)
  return report(ticket, keepMs)
end

local function isLive(ticket, token)
  return ticket and ticket.token == token and ticket.deadline > now
end

local function renew(ticket, token)
  if not isLive(ticket, token) then return 'gone' end
  allowWriteWhenFull()
  watch(ticket)
  edit(ticket).deadline = now + leaseMs + 1
  local isOnlyHolder = ticket.isHeld and ticket.weight == queue.heldWeight
  if isOnlyHolder then queue.due = ticket.deadline end
  advance()
  if not ticket.isHeld then takeOver(true) end
  return report(ticket)
end

local function reclaim(ticket, id, detail)
  local token, callers, weight, limit, isHeld, expiresAt, value = unpack(cjson.decode(detail))
  if expiresAt and expiresAt <= now then return 'gone' end
  local keepMs = expiresAt and expiresAt - now - 1
  if not isLive(ticket, token) and isReservation(id) then
    -- The same reservation under another id answers for this one, unless this one can be written back and lasts longer.
    advance()
    local head = follow(queue.head)
    if isLive(head, token) and isReservation(head.id) and (not opensAt or head.deadline >= expiresAt) then ticket = head end
  end
  if opensAt and not (isLive(ticket, token) and (ticket.isHeld or not isHeld)) then
    ticket = newTicket(id, token, callers, weight, limit, isHeld, keepMs, value)
    if not loadGrace().writeBack(ticket, keepMs) then return 'gone' end
  end
  if not keepMs then return renew(ticket, token) end
  if not isLive(ticket, token) then return 'gone' end
  -- This has it listed in a new ledger.
  allowWriteWhenFull()
  advance()
  return report(ticket)
end

local function leave(ticket, id)
  -- A waiter is never written back, and there may be any number of them.
  if opensAt and not (ticket and ticket.mustReclaim and not ticket.isHeld) then loadGrace().bar(id) end
  if ticket then remove(ticket) end
  advance()
  -- The first waiter may not know of the grace, and nothing is granted at its end unless somebody asks.
  if opensAt and queue.firstWaiting ~= '' then notify(follow(queue.firstWaiting), 'due', opensAt - now) end
  return ''
end

local function loadRare()
  --[[ rare.lua ]]
end

-- What `loadQueue` returns: the function that runs one operation, and gives its answer.
return function(lockKey, kind, id, detail, packedQueue, packedTicket, ledgerId, shut, isLost)
  local ticket = packedTicket and readTicket(id, packedTicket)
  key, queue, tickets, changed, notices = lockKey, readQueue(packedQueue), { [id] = ticket }, {}, {}
  chained, dropAt, opensAt, barred = nil, NEVER, nil, nil
  if ledger then
    local shutUntil = math.max(ledger.opensAt, tonumber(shut or 0), isLost and now + 1 + recoveryMs or 0)
    if shut or isLost then shutUntil = math.max(shutUntil, splitEndsAt()) end
    if shutUntil > now then opensAt = shutUntil end
    if isLost then
      loadEpochs().noteLoss()
      allowWriteWhenFull()
    elseif ledgerId == ledger.replacedId and ledgerId ~= '' then
      loadGrace().endStaleTickets(kind == 'reclaim' and id)
      ticket = tickets[id]
    end
  end
  local answer
  if kind == 'enqueue' then answer = enqueue(ticket, id, detail)
  elseif kind == 'leave' then answer = leave(ticket, id)
  elseif kind == 'reclaim' then answer = reclaim(ticket, id, detail)
  elseif kind == 'renew' then answer = opensAt and ticket and ticket.isHeld and putOff() or renew(ticket, tonumber(detail))
  else answer = loadRare()[kind](ticket, detail, id) end
  save(shut)
  return answer
end
