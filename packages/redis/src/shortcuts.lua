--[=[
The first part of the script, which queue.lua follows. The queue of each lock is a doubly linked list of tickets in one
hash, and docs/redis.md describes the format.

KEYS     a lock's hash for each operation, or one for all of them
ARGV[1]  strings that end in NUL: the calling locker's channel, label and leaseMs, and then three for each operation:
           enqueue  id  callers, for a plain exclusive ticket, or [callers, weight, limit, onlyIfAdmitted, keepMs, value]
           renew    id  token        leave    id  ""        evict  id  token
           inspect  ""  ""           live     ""  ""
         The channel, label and value are JSON, so they have no NUL, tab or newline in them.
Returns  a line for each operation, of fields between tabs, as script.ts reads them; "error" and a message for one that
         failed. More arguments, JSON for all of them, or a table as the reply would each slow an uncontended lock.

Redis makes a script's functions and tables anew for every call, which costs more than its commands. So the commonest
operations are answered here, on the packed strings, and a call ends as soon as it has its answer. A shortcut does what
queue.lua would, except that it leaves expired waiters that block nobody. If it declines, it has written nothing.
]=]

local FORMAT = '1'
local QUEUE, HELD_LIMIT, TICKET = '>ddddsss', '>dd', '>ddddddBsssss'
local WAITS, NOTICE = 'waiting\t%.0f\t%.0f\t%.0f\t%.0f\t%.0f\t%s\t', '%s %.0f %s '
-- An empty queue remembers its last token this long, which also covers a small step back of the clock.
local LINGER_MS = 1000
local NEVER = 2 ^ 52
-- Where a packed ticket has the byte that says whether it holds. Its numbers are before that, and its strings after.
local HELD_AT = 49

local operations, time = ARGV[1], redis.call('TIME')
local channel, label, leaseMs, kind, id, detail, position = struct.unpack('ssssss', operations)
local nowUs = time[1] * 1000000 + time[2]
local now = math.floor(nowUs / 1000)

local function readRequest(detail)
  local callers = tonumber(detail)
  if callers then return callers, 1, 1, false, false, '' end
  return unpack(cjson.decode(detail))
end

-- Answers for a lock that nobody else wants. For any other it returns false, and the format, the queue and the
-- operation's own ticket as they are stored.
local function alone(key, kind, id, detail)
  local call, pack, read, field = redis.call, struct.pack, struct.unpack, 't:' .. id
  local stored = call('HMGET', key, 'format', 'queue', field)
  if stored[1] and stored[1] ~= FORMAT then
    error('FAIRLOCK_FORMAT the key has format ' .. stored[1] .. ', and this release reads format ' .. FORMAT, 0)
  end
  local lastToken, head, tail, _ = 0, '', ''
  if stored[2] then lastToken, _, _, _, head, tail = read(QUEUE, stored[2]) end
  if kind == 'enqueue' and head == '' and lastToken < nowUs then
    local callers, weight, limit, _, keepMs, value = readRequest(detail)
    if keepMs then return false, stored end
    local deadline = now + leaseMs + 1
    local queue = pack(QUEUE, nowUs + callers - 1, weight, deadline, deadline + LINGER_MS, id, id, '')
    local ticket = pack(TICKET, nowUs, deadline, now, weight, limit, callers, 1, '', '', channel, label, value)
    call('HSET', key, 'format', FORMAT, 'queue', queue .. pack(HELD_LIMIT, limit, 1), field, ticket)
    call('PEXPIREAT', key, deadline + LINGER_MS)
    return nowUs
  elseif kind == 'leave' and head == id and tail == id then
    local expiry = math.max(now, math.floor(lastToken / 1000)) + LINGER_MS
    call('HDEL', key, field)
    call('HSET', key, 'queue', pack(QUEUE, lastToken, 0, NEVER, expiry, '', '', ''))
    call('PEXPIREAT', key, expiry)
    return ''
  end
  return false, stored
end

-- The operation at hand.
local key = KEYS[1]
local ok, answer, stored = pcall(alone, key, kind, id, detail)
if ok and answer and position > #operations then return answer end

local call, pack, read, text = redis.call, struct.pack, struct.unpack, string.format

-- A new ticket goes to the back of a lock that is full.
local function join(key, id, detail, packedQueue)
  local callers, weight, limit, onlyIfAdmitted, keepMs, value = readRequest(detail)
  local lastToken, heldWeight, due, expiry, head, tail, waiting, limitsAt = read(QUEUE, packedQueue)
  if onlyIfAdmitted or keepMs or heldWeight == 0 or due <= now then return false end
  if heldWeight < read(HELD_LIMIT, packedQueue, limitsAt) then return false end
  local tailField = 't:' .. tail
  local holder, last = unpack(call('HMGET', key, 't:' .. head, tailField))
  if not (holder and last) then return false end
  local aheadToken, aheadDeadline = read('>dd', last)
  if aheadDeadline <= now then return false end
  local token, deadline = math.max(lastToken + 1, nowUs), now + leaseMs + 1
  local _, behindAt = read('s', last, HELD_AT + 1)
  local newExpiry = math.max(expiry, deadline + LINGER_MS, math.floor((token + callers - 1) / 1000) + LINGER_MS)
  local queue = pack(QUEUE, token + callers - 1, heldWeight, due, newExpiry, head, id, waiting == '' and id or waiting)
  call(
    'HSET', key, 'queue', queue .. packedQueue:sub(limitsAt),
    tailField, last:sub(1, behindAt - 1) .. id .. last:sub(behindAt),
    't:' .. id, pack(TICKET, token, deadline, now, weight, limit, callers, 0, tail, '', channel, label, value)
  )
  if newExpiry ~= expiry then call('PEXPIREAT', key, newExpiry) end
  local _, _, _, holderLabel = read('ssss', holder, HELD_AT + 1)
  local leadUs, dueInMs = token + callers - 1 - nowUs, math.min(due, aheadDeadline) - now
  return text(WAITS, token, deadline - now - 1, leadUs, dueInMs, aheadToken, tail) .. holderLabel
end

-- The only holder leaves, and the ticket behind it fills the lock.
local function handOver(key, id, packedQueue, holder)
  local lastToken, _, _, expiry, head, tail, waiting = read(QUEUE, packedQueue)
  local _, heirId = read('ss', holder, HELD_AT + 1)
  local heirField = 't:' .. heirId
  local heir = head == id and heirId == waiting and call('HGET', key, heirField)
  if not heir then return false end
  local token, deadline, _, weight, limit, _, _, _, behind, heirChannel = read('>ddddddBsss', heir)
  if deadline <= now or weight ~= limit then return false end
  local queue = pack(QUEUE, lastToken, weight, deadline, expiry, heirId, tail, behind) .. pack(HELD_LIMIT, limit, 1)
  local _, behindAt = read('s', heir, HELD_AT + 1)
  call('HDEL', key, 't:' .. id)
  call('HSET', key, 'queue', queue, heirField, heir:sub(1, HELD_AT - 1) .. '\1\0' .. heir:sub(behindAt))
  redis.pcall('PUBLISH', cjson.decode(heirChannel), text(NOTICE, 'granted', token, heirId) .. key)
  return ''
end

local function contended(key, kind, id, detail, packedQueue, ticket)
  if kind == 'enqueue' and packedQueue and not ticket then return join(key, id, detail, packedQueue) end
  return kind == 'leave' and packedQueue and ticket and handOver(key, id, packedQueue, ticket)
end

if ok and not answer then ok, answer = pcall(contended, key, kind, id, detail, stored[2], stored[3]) end
if ok and answer and position > #operations then return answer end
