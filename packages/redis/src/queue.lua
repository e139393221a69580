-- The second part of the script, after shortcuts.lua: any operation, on any queue.
-- An error does not undo a script's writes, so an operation works on copies, and `save` writes them at its end.

local max = math.max

-- The members of a queue. The tickets that hold are those before WAITING. No holder expires before DUE.
local LAST_TOKEN, HELD_WEIGHT, DUE, KEY_EXPIRY, HEAD, TAIL, WAITING, HELD_LIMITS = 1, 2, 3, 4, 5, 6, 7, 8
-- The members of a ticket. A link to no ticket is the empty string.
local TOKEN, DEADLINE, SINCE, WEIGHT, LIMIT, CALLERS, HELD = 1, 2, 3, 4, 5, 6, 7
local AHEAD, BEHIND, CHANNEL, LABEL, VALUE, ID = 8, 9, 10, 11, 12, 13

-- `changed` maps an id to its ticket, or to false once that is removed.
local queue, loaded, changed, notices

local function decode(id, packed)
  if not packed then return false end
  local ticket = { read(TICKET, packed) }
  ticket[ID] = id
  return ticket
end

local function load(id)
  queue = stored[2] and { read(QUEUE, stored[2]) } or { 0, 0, NEVER, 0, '', '', '', 1 }
  local limits = {}
  for at = queue[HELD_LIMITS], #(stored[2] or ''), 16 do
    local limit, holders = read(HELD_LIMIT, stored[2], at)
    limits[limit] = holders
  end
  queue[HELD_LIMITS] = limits
  loaded, changed, notices = { [id] = decode(id, stored[3]) }, {}, {}
  return loaded[id]
end

local function get(id)
  if id == '' then return nil end
  if loaded[id] == nil then loaded[id] = decode(id, call('HGET', key, 't:' .. id)) end
  if loaded[id] then return loaded[id] end
  -- Somebody deleted a field by hand. Without its links the rest is useless, and all of it queues again.
  call('DEL', key)
  error('the queue was damaged, and is dropped', 0)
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
    if not ticket then call('HDEL', key, 't:' .. id) end
  end
  for id, ticket in pairs(changed) do
    if ticket then
      expiry = max(expiry, ticket[DEADLINE] + LINGER_MS)
      if #fields < 1000 then
        fields[#fields + 1] = 't:' .. id
        fields[#fields + 1] = pack(TICKET, unpack(ticket, TOKEN, VALUE))
      else
        call('HSET', key, 't:' .. id, pack(TICKET, unpack(ticket, TOKEN, VALUE)))
      end
    end
  end
  expiry = max(queue[HEAD] ~= '' and expiry or now + LINGER_MS, math.floor(queue[LAST_TOKEN] / 1000) + LINGER_MS)
  local expiryMoved = expiry ~= queue[KEY_EXPIRY]
  queue[KEY_EXPIRY] = expiry
  fields[4] = pack(QUEUE, unpack(queue, LAST_TOKEN, WAITING))
  for limit, holders in pairs(queue[HELD_LIMITS]) do fields[4] = fields[4] .. pack(HELD_LIMIT, limit, holders) end
  call('HSET', key, unpack(fields))
  if expiryMoved then call('PEXPIREAT', key, expiry) end
  for index = 1, #notices, 2 do
    -- A publish that the ACL denies must not fail an operation that has already happened.
    redis.pcall('PUBLISH', notices[index], notices[index + 1])
  end
end

local function notify(ticket, kind)
  notices[#notices + 1] = cjson.decode(ticket[CHANNEL])
  notices[#notices + 1] = text(NOTICE, kind, ticket[TOKEN], ticket[ID]) .. key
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
  if ticket[HELD] == 1 then count(ticket, -1) end
  loaded[ticket[ID]], changed[ticket[ID]] = false, false
end

-- Drops the expired tickets at the front, and grants those that are admitted now.
local function settle()
  if queue[DUE] <= now then
    local due, ticket = NEVER, get(queue[HEAD])
    while ticket and ticket[HELD] == 1 do
      if ticket[DEADLINE] <= now then remove(ticket) else due = math.min(due, ticket[DEADLINE]) end
      ticket = get(ticket[BEHIND])
    end
    queue[DUE] = due
  end
  while queue[WAITING] ~= '' do
    local ticket = get(queue[WAITING])
    if ticket[DEADLINE] <= now then
      remove(ticket)
    elseif admits(ticket[WEIGHT], ticket[LIMIT]) then
      touch(ticket)[HELD] = 1
      queue[WAITING] = ticket[BEHIND]
      count(ticket, 1)
      notify(ticket, 'granted')
    else
      break
    end
  end
end

local function holderLabel()
  return get(queue[HEAD])[LABEL]
end

-- `now` is rounded down, so a ticket is sure of one millisecond less than its deadline says.
local function standing(ticket)
  local ttlMs, leadUs = ticket[DEADLINE] - now - 1, ticket[TOKEN] + ticket[CALLERS] - 1 - nowUs
  if ticket[HELD] == 1 then return text('held\t%.0f\t%.0f\t%.0f', ticket[TOKEN], ttlMs, leadUs) end
  local ahead = get(ticket[AHEAD])
  while ahead[DEADLINE] <= now do
    remove(ahead)
    ahead = get(ticket[AHEAD])
  end
  local dueInMs = math.min(queue[DUE], ahead[DEADLINE]) - now
  return text(WAITS, ticket[TOKEN], ttlMs, leadUs, dueInMs, ahead[TOKEN], ahead[ID]) .. holderLabel()
end

local function enqueue(id, detail)
  local callers, weight, limit, onlyIfAdmitted, keepMs, value = readRequest(detail)
  local ticket = load(id)
  if ticket and ticket[DEADLINE] <= now then remove(ticket) end
  settle()
  if loaded[id] then return standing(ticket) end
  local held = queue[WAITING] == '' and admits(weight, limit)
  if onlyIfAdmitted and not held then return 'busy\t' .. holderLabel() end
  local token, ahead = max(queue[LAST_TOKEN] + 1, nowUs), get(queue[TAIL])
  local deadline = now + (keepMs or leaseMs) + 1
  ticket = touch({
    token, deadline, now, weight, limit, callers, held and 1 or 0, queue[TAIL], '', channel, label, value, id,
  })
  loaded[id] = ticket
  if ahead then touch(ahead)[BEHIND] = id else queue[HEAD] = id end
  queue[TAIL], queue[LAST_TOKEN] = id, token + callers - 1
  if held then count(ticket, 1) elseif queue[WAITING] == '' then queue[WAITING] = id end
  return standing(ticket)
end

local function renew(id, token)
  local ticket = load(id)
  if not ticket or ticket[TOKEN] ~= token or ticket[DEADLINE] <= now then return 'gone' end
  -- The deletion of nothing, for the sake of a full server.
  changed[''] = false
  touch(ticket)[DEADLINE] = now + leaseMs + 1
  if ticket[HELD] == 1 and ticket[WEIGHT] == queue[HELD_WEIGHT] then queue[DUE] = ticket[DEADLINE] end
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
  return ''
end

local function inspect(most)
  load('')
  local tickets, ticket = {}, get(queue[HEAD])
  while ticket and #tickets < most do
    if ticket[DEADLINE] > now then
      local ageMs = max(0, now - ticket[SINCE])
      local numbers = text('%.0f\t%d\t%d\t%d\t%.0f', ticket[TOKEN], ticket[CALLERS], ticket[WEIGHT], ticket[LIMIT], ageMs)
      tickets[#tickets + 1] = table.concat({ numbers, ticket[ID], ticket[LABEL], ticket[VALUE] }, '\t')
    end
    ticket = get(ticket[BEHIND])
  end
  return table.concat(tickets, '\t')
end

local function perform(kind, id, detail)
  local answer
  if kind == 'enqueue' then answer = enqueue(id, detail)
  elseif kind == 'leave' or kind == 'evict' then answer = leave(id, tonumber(detail))
  elseif kind == 'renew' then answer = renew(id, tonumber(detail))
  else answer = inspect(kind == 'live' and 1 or NEVER) end
  save()
  return answer
end

local answers, nowText, refusal = {}, nil, nil
while true do
  if ok and not answer then ok, answer = pcall(perform, kind, id, detail) end
  if not ok then
    local message = type(answer) == 'table' and answer.err or answer
    -- A replica has written nothing, and the client must see this error to look for the new primary. It is returned,
    -- since Redis 6.2 cannot raise one without wrapping it.
    if message:find('READONLY', 1, true) then refusal = redis.error_reply('READONLY the server is a replica') end
    answer = 'error\t' .. message:gsub('%c', ' ')
  elseif answer == nowUs then
    -- Joining would keep only 14 of its digits.
    nowText = nowText or text('%.0f', nowUs)
    answer = nowText
  end
  answers[#answers + 1] = answer
  if position > #operations then return refusal or table.concat(answers, '\n') end
  key = KEYS[#answers + 1] or key
  kind, id, detail, position = read('sss', operations, position)
  ok, answer, stored = pcall(alone, key, kind, id, detail)
  if ok and not answer then ok, answer = pcall(contended, key, kind, id, detail, stored[2], stored[3]) end
end
