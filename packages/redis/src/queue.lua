--[[
The queue of each lock: a doubly linked list of tickets in one hash. docs/redis.md describes the format.

KEYS     a lock's hash for each operation, or one for all of them
ARGV[1]  JSON: [channel, label, leaseMs], the locker that is calling
ARGV[2]  JSON: the operations, each one of
           ["enqueue", id, callers, weight, limit, onlyIfAdmitted, keepMs or false, value or false]
           ["renew", id, token]   ["leave", id]   ["evict", id, token]   ["inspect"]   ["live"]
Returns  one answer for each operation, as script.ts reads them; ["error", message] for one that failed

An error does not undo a script's writes, so an operation works on copies, and `save` writes them at its end.
]]

local FORMAT = '1'
-- An empty queue remembers its last token this long, which also covers a small step back of the clock.
local LINGER_MS = 1000
local NEVER = 2 ^ 52

-- The members of a queue. The tickets that hold are those before WAITING. No holder expires before DUE.
local HEAD, TAIL, WAITING, LAST_TOKEN, HELD_WEIGHT, HELD_LIMITS, DUE, KEY_EXPIRY = 1, 2, 3, 4, 5, 6, 7, 8
-- The members of a ticket.
local ID, TOKEN, AHEAD, BEHIND, HELD, DEADLINE, WEIGHT, LIMIT = 1, 2, 3, 4, 5, 6, 7, 8
local CALLERS, SINCE, CHANNEL, LABEL, VALUE = 9, 10, 11, 12, 13

local channel, label, leaseMs = unpack(cjson.decode(ARGV[1]))
local time = redis.call('TIME')
local nowUs = time[1] * 1000000 + time[2]
local now = math.floor(nowUs / 1000)

-- The state of the operation at hand. `changed` maps an id to its ticket, or to false once that is removed.
local key, queue, loaded, changed, notices

local function load(id)
  local stored = redis.call('HMGET', key, 'format', 'queue', 't:' .. id)
  if stored[1] and stored[1] ~= FORMAT then
    error('FAIRLOCK_FORMAT the key has format ' .. stored[1] .. ', and this release reads format ' .. FORMAT, 0)
  end
  queue = stored[2] and cmsgpack.unpack(stored[2]) or { false, false, false, 0, 0, {}, NEVER, 0 }
  loaded, changed, notices = { [id] = stored[3] and cmsgpack.unpack(stored[3]) }, {}, {}
  return loaded[id]
end

local function get(id)
  if id and loaded[id] == nil then
    local stored = redis.call('HGET', key, 't:' .. id)
    loaded[id] = stored and cmsgpack.unpack(stored)
  end
  if id and not loaded[id] then
    -- Somebody deleted a field by hand. Without its links the rest is useless, and all of it queues again.
    redis.call('DEL', key)
    error('the queue was damaged, and is dropped', 0)
  end
  return id and loaded[id]
end

local function touch(ticket)
  changed[ticket[ID]] = ticket
  return ticket
end

local function save()
  if next(changed) == nil then return end
  local fields, expiry = { 'format', FORMAT, 'queue', '' }, queue[KEY_EXPIRY]
  -- Deletions go first: a full server lets a script go on writing once it has begun with one.
  for id, ticket in pairs(changed) do
    if not ticket then redis.call('HDEL', key, 't:' .. id) end
  end
  for id, ticket in pairs(changed) do
    if ticket then
      expiry = math.max(expiry, ticket[DEADLINE] + LINGER_MS)
      if #fields < 1000 then
        fields[#fields + 1] = 't:' .. id
        fields[#fields + 1] = cmsgpack.pack(ticket)
      else
        redis.call('HSET', key, 't:' .. id, cmsgpack.pack(ticket))
      end
    end
  end
  expiry = math.max(queue[HEAD] and expiry or now + LINGER_MS, math.floor(queue[LAST_TOKEN] / 1000) + LINGER_MS)
  local expiryMoved = expiry ~= queue[KEY_EXPIRY]
  queue[KEY_EXPIRY] = expiry
  fields[4] = cmsgpack.pack(queue)
  redis.call('HSET', key, unpack(fields))
  if expiryMoved then redis.call('PEXPIREAT', key, expiry) end
  for index = 1, #notices, 2 do
    -- A publish that the ACL denies must not fail an operation that has already happened.
    redis.pcall('PUBLISH', notices[index], notices[index + 1])
  end
end

local function notify(ticket, kind)
  notices[#notices + 1] = ticket[CHANNEL]
  notices[#notices + 1] = string.format('%s %.0f %s ', kind, ticket[TOKEN], ticket[ID]) .. key
end

local function admits(weight, limit)
  for heldLimit in pairs(queue[HELD_LIMITS]) do limit = math.min(limit, heldLimit) end
  return queue[HELD_WEIGHT] + weight <= limit
end

-- Adds a ticket to the holders' totals, or with a sign of -1 takes it out.
local function count(ticket, sign)
  local limits = queue[HELD_LIMITS]
  local holders = (limits[ticket[LIMIT]] or 0) + sign
  limits[ticket[LIMIT]] = holders > 0 and holders or nil
  queue[HELD_WEIGHT] = queue[HELD_WEIGHT] + sign * ticket[WEIGHT]
  queue[DUE] = queue[HELD_WEIGHT] > 0 and math.min(queue[DUE], ticket[DEADLINE]) or NEVER
end

local function remove(ticket)
  local ahead, behind = get(ticket[AHEAD]), get(ticket[BEHIND])
  if ahead then touch(ahead)[BEHIND] = ticket[BEHIND] else queue[HEAD] = ticket[BEHIND] end
  if behind then touch(behind)[AHEAD] = ticket[AHEAD] else queue[TAIL] = ticket[AHEAD] end
  if queue[WAITING] == ticket[ID] then queue[WAITING] = ticket[BEHIND] end
  if ticket[HELD] then count(ticket, -1) end
  loaded[ticket[ID]], changed[ticket[ID]] = false, false
end

-- Drops the expired tickets at the front, and grants those that are admitted now.
local function settle()
  if queue[DUE] <= now then
    local due, ticket = NEVER, get(queue[HEAD])
    while ticket and ticket[HELD] do
      if ticket[DEADLINE] <= now then remove(ticket) else due = math.min(due, ticket[DEADLINE]) end
      ticket = get(ticket[BEHIND])
    end
    queue[DUE] = due
  end
  while queue[WAITING] do
    local ticket = get(queue[WAITING])
    if ticket[DEADLINE] <= now then
      remove(ticket)
    elseif admits(ticket[WEIGHT], ticket[LIMIT]) then
      touch(ticket)[HELD] = true
      queue[WAITING] = ticket[BEHIND]
      count(ticket, 1)
      notify(ticket, 'granted')
    else
      break
    end
  end
end

local function holderLabel()
  return queue[HEAD] and get(queue[HEAD])[LABEL]
end

-- `now` is rounded down, so a ticket is sure of one millisecond less than its deadline says.
local function standing(ticket)
  local ttlMs, leadUs = ticket[DEADLINE] - now - 1, ticket[TOKEN] + ticket[CALLERS] - 1 - nowUs
  if ticket[HELD] then return { 'held', ticket[TOKEN], ttlMs, leadUs } end
  local ahead = get(ticket[AHEAD])
  while ahead[DEADLINE] <= now do
    remove(ahead)
    ahead = get(ticket[AHEAD])
  end
  local dueInMs = math.min(queue[DUE], ahead[DEADLINE]) - now
  return { 'waiting', ticket[TOKEN], ttlMs, leadUs, dueInMs, holderLabel(), ahead[ID], ahead[TOKEN] }
end

local function enqueue(id, callers, weight, limit, onlyIfAdmitted, keepMs, value)
  local ticket = load(id)
  if ticket and ticket[DEADLINE] <= now then remove(ticket) end
  settle()
  if loaded[id] then return standing(ticket) end
  local held = not queue[WAITING] and admits(weight, limit)
  if onlyIfAdmitted and not held then return { 'busy', holderLabel() } end
  local token, ahead = math.max(queue[LAST_TOKEN] + 1, nowUs), get(queue[TAIL])
  local deadline = now + (keepMs or leaseMs) + 1
  ticket = touch({ id, token, queue[TAIL], false, held, deadline, weight, limit, callers, now, channel, label, value })
  loaded[id] = ticket
  if ahead then touch(ahead)[BEHIND] = id else queue[HEAD] = id end
  queue[TAIL], queue[LAST_TOKEN] = id, token + callers - 1
  if held then count(ticket, 1) else queue[WAITING] = queue[WAITING] or id end
  return standing(ticket)
end

local function renew(id, token)
  local ticket = load(id)
  if not ticket or ticket[TOKEN] ~= token or ticket[DEADLINE] <= now then return { 'gone' } end
  -- The deletion of nothing, for the sake of a full server.
  changed[''] = false
  touch(ticket)[DEADLINE] = now + leaseMs + 1
  if ticket[HELD] and ticket[WEIGHT] == queue[HELD_WEIGHT] then queue[DUE] = ticket[DEADLINE] end
  settle()
  return standing(ticket)
end

-- With a token it is an eviction.
local function leave(id, token)
  local ticket = load(id)
  if ticket and (not token or ticket[TOKEN] == token) then
    if token then notify(ticket, 'gone') end
    remove(ticket)
  end
  settle()
  return 0
end

local function inspect(most)
  load('')
  local tickets, ticket = {}, get(queue[HEAD])
  while ticket and #tickets < most do
    if ticket[DEADLINE] > now then
      tickets[#tickets + 1] = {
        ticket[ID], ticket[TOKEN], ticket[LABEL], ticket[CALLERS], ticket[WEIGHT], ticket[LIMIT],
        math.max(0, now - ticket[SINCE]), ticket[VALUE],
      }
    end
    ticket = get(ticket[BEHIND])
  end
  return tickets
end

local function perform(kind, ...)
  local answer
  if kind == 'enqueue' then answer = enqueue(...)
  elseif kind == 'leave' or kind == 'evict' then answer = leave(...)
  elseif kind == 'renew' then answer = renew(...)
  elseif kind == 'inspect' then answer = inspect(NEVER)
  else answer = #inspect(1) end
  save()
  return answer
end

local answers = {}
for index, operation in ipairs(cjson.decode(ARGV[2])) do
  key = KEYS[index] or KEYS[1]
  local ok, answer = pcall(perform, unpack(operation))
  answers[index] = ok and answer or { 'error', type(answer) == 'table' and answer.err or tostring(answer) }
end
return answers
