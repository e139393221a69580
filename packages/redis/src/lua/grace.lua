-- A lock after the server may have forgotten it. This file is the body of the function `loadGrace`.

-- The server has inherited this lock from another, or from a file, and any of its tickets may have left since. A holder's
-- lasts until the grace ends, unless it is reclaimed. A waiter must queue again, since larger tokens may have held meanwhile.
local function endStaleTickets(reclaimedId)
  local ticket = follow(queue.head)
  while ticket do
    if ticket.mustReclaim and not ticket.isHeld then
      remove(ticket)
    elseif ticket.mustReclaim and ticket.id ~= reclaimedId then
      edit(ticket).deadline = math.min(ticket.deadline, ledger.opensAt)
    end
    ticket = follow(ticket.behind)
  end
  queue.due = math.min(queue.due, ledger.opensAt)
  allowWriteWhenFull()
end

local function readBarred()
  return barred or redis.call('HGET', key, 'barred') or ' '
end

-- Keeps a ticket that is meant to be gone from being written back. It takes the ticket's id or its token.
local function bar(id)
  barred = readBarred() .. id .. ' '
  allowWriteWhenFull()
end

local function excludes(one, other)
  return one.weight + other.weight > math.min(one.limit, other.limit)
end

-- Of two tickets with one token, returns the one that must go, if any. `isKept` is about `ticket`, which is being written back.
local function loserOf(ticket, other, isKept)
  -- Nobody adopts a reservation, so it wins against the ticket that it was made from. Of two, only the longer gets this far.
  if isReservation(ticket.id) then return other end
  if isReservation(other.id) then return ticket end
  -- A pass gives way to its adopter. Of a giver and its adopter both stay, and the one that nobody renews expires.
  if isKept then return ticket end
  if other.id:find('^pass%-') then return other end
end

-- Two holders that exclude each other cannot both be right, and the later one is. Returns false if that is not `ticket`.
-- Readers and permits that are merely too many all stay, since nobody can tell which of them is stale.
local function removeRivals(ticket, isKept)
  local rivals = {}
  local other = follow(admits(ticket.weight, ticket.limit) and queue.firstWaiting or queue.head)
  while other and (other.isHeld or other.token <= ticket.token) do
    if other.deadline > now and excludes(ticket, other) then
      local loser = other.token > ticket.token and ticket or other.token < ticket.token and other or loserOf(ticket, other, isKept)
      if loser == ticket then return false end
      rivals[#rivals + 1] = loser
    end
    other = follow(other.behind)
  end
  for _, rival in ipairs(rivals) do
    notify(rival, 'gone')
    bar(rival.id)
    remove(rival)
  end
  return true
end

-- Puts a holder behind the other holders, and a waiter among the waiters by its token. Returns whether it is back.
local function writeBack(ticket, isKept)
  local list = readBarred()
  if list:find(' ' .. ticket.id .. ' ', 1, true) or list:find(string.format(' %.0f ', ticket.token), 1, true) then return false end
  if tickets[ticket.id] then remove(tickets[ticket.id]) end
  if ticket.isHeld and not removeRivals(ticket, isKept) then return false end
  local behind = follow(queue.firstWaiting)
  while behind and not ticket.isHeld and behind.token < ticket.token do behind = follow(behind.behind) end
  allowWriteWhenFull()
  insert(ticket, behind)
  return true
end

return { endStaleTickets = endStaleTickets, bar = bar, writeBack = writeBack }
