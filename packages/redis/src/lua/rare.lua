-- The operations that taking and releasing a lock never need. This file is the body of the function `loadRare`.
-- Each takes the stored ticket with the operation's id, or false, and then the operation's detail and id.

local function evict(ticket, token, id)
  if opensAt then
    -- In the middle of a transfer, it could come back under another id, or be back already under one or two.
    loadGrace().bar(token)
    while queue.head ~= '' and follow(queue.head).token == tonumber(token) do
      notify(follow(queue.head), 'gone')
      remove(follow(queue.head))
    end
    ticket = tickets[id]
  end
  -- A late copy of its enqueue may have brought the id back with another token.
  if ticket and ticket.token ~= tonumber(token) then return opensAt and leave(nil, token) or '' end
  if ticket then notify(ticket, 'gone') end
  return leave(ticket, id)
end

local function detach(ticket, token)
  if not ticket or ticket.token ~= tonumber(token) then return '' end
  allowWriteWhenFull()
  edit(ticket).server, ticket.takeoverMs, ticket.absentSince, ticket.mustReclaim = DETACHED, 0, 0, false
  return ''
end

-- Answers with how long it is until an absent ticket can be dropped, or with nothing.
local function settle()
  advance()
  takeOver(true)
  return dropAt < NEVER and string.format('%.0f', dropAt - now) or ''
end

-- Gives the ticket another id in the same place.
local function rename(ticket, id)
  local ahead, behind = follow(ticket.ahead), follow(ticket.behind)
  if ahead then edit(ahead).behind = id else queue.head = id end
  if behind then edit(behind).ahead = id else queue.tail = id end
  if queue.firstWaiting == ticket.id then queue.firstWaiting = id end
  tickets[ticket.id], changed[ticket.id] = false, false
  ticket.id = id
  tickets[id] = edit(ticket)
end

local function reassign(ticket, detail)
  local token, newId, keepMs = unpack(cjson.decode(detail))
  local packed = redis.call('HGET', key, 't:' .. newId)
  -- In a grace, a pass or a reservation may be a stale one whose successor has yet to reclaim. A holder's offer goes on once it
  -- has reclaimed.
  local isOffer = keepMs and isLive(ticket, token) and ticket.isHeld and not isReservation(ticket.id)
  if opensAt and not packed and not isOffer then return putOff() end
  if packed then
    tickets[newId] = tickets[newId] or readTicket(newId, packed)
  elseif isLive(ticket, token) then
    local oldDeadline = ticket.deadline
    -- The locker that had it kept would write it back after a loss. One that extends its own must do so until it has the answer.
    if ledger and (not keepMs or ticket.channel ~= channel) then notify(ticket, 'gone') end
    if opensAt then loadGrace().bar(ticket.id) end
    rename(ticket, newId)
    ticket.channel, ticket.label, ticket.deadline = channel, label, now + (keepMs or leaseMs) + 1
    ticket.server, ticket.takeoverMs, ticket.absentSince, ticket.mustReclaim = '', 0, 0, false
    if not keepMs then watch(ticket) end
    if ticket.isHeld then
      queue.due = ticket.weight == queue.heldWeight and ticket.deadline or math.min(queue.due, ticket.deadline)
      -- The first waiter expects the old deadline. Only a locker that has named a server knows this notice.
      local waiter = ticket.deadline < oldDeadline and follow(queue.firstWaiting)
      if waiter and waiter.server ~= '' then notify(waiter, 'due', ticket.deadline - now) end
    end
  end
  advance()
  return isLive(tickets[newId], token) and report(tickets[newId], keepMs) or 'gone'
end

-- Describes the first `most` live tickets, with eight fields for each, and two more for the details. Also counts the holders.
local function describe(most, hasDetails)
  local found, holders, t = {}, 0, follow(queue.head)
  while t and #found < most do
    if t.deadline > now then
      local ageMs = math.max(0, now - t.since)
      local numbers = string.format('%.0f\t%d\t%d\t%d\t%.0f', t.token, t.callers, t.weight, t.limit, ageMs)
      local fields = { numbers, t.id, t.label, t.value }
      if hasDetails then
        fields[5], fields[6] = string.format('%.0f', t.deadline - now - 1), liveness().describePresence(t)
      end
      found[#found + 1] = table.concat(fields, '\t')
      if t.isHeld then holders = holders + 1 end
    end
    t = follow(t.behind)
  end
  return table.concat(found, '\t'), holders
end

local function inspect(_, detail)
  if opensAt and detail ~= 'details' then return putOff() end
  local described, holders = describe(NEVER, detail == 'details')
  return opensAt and string.format('shut\t%d\t%d\t', opensAt - now, holders) .. described or described
end

return {
  evict = evict,
  detach = detach,
  settle = settle,
  reassign = reassign,
  inspect = inspect,
  live = function() return (describe(1)) end,
  beat = function(_, detail) return opensAt and detail == 'open' and putOff() or '' end,
}
