-- Fast paths for the commonest case: a ticket takes a free lock, or the only ticket leaves. They store just what
-- queue.lua would, but build no tables, which in Lua cost more than the commands. On the benchmark's workload `spread`,
-- Redis spends nearly twice as long in the script without them. In any other case they write nothing and return nil.

local function takeIfFree(key, id, detail, packedQueue)
  if packedQueue then
    local lastToken, _, _, _, head = struct.unpack(QUEUE, packedQueue)
    if head ~= '' or lastToken >= nowUs then return nil end
  end
  local callers, weight, limit, _, keepMs, value = readRequest(detail)
  if keepMs then return nil end
  local token, deadline = nowUs, now + leaseMs + 1
  local expiry = deadline + LINGER_MS
  local queue = struct.pack(QUEUE, token + callers - 1, weight, deadline, expiry, id, id, '')
  local ticket = struct.pack(
    TICKET, token, deadline, now, weight, limit, callers, 1, '', '', channel, label, value, server, takeoverMs, 0, mustReclaim
  )
  redis.call(
    'HSET', key, 'format', FORMAT, 'queue', queue .. struct.pack(HELD_LIMIT, limit, 1), 't:' .. id, ticket,
    'ledger', ledger and ledger.id or ''
  )
  redis.call('PEXPIREAT', key, expiry)
  entries[key] = expiry
  -- Lua's own conversion to text would keep only 14 digits, and `%.0f` is slow.
  return string.format('%d%06d', token / 1000000, token % 1000000)
end

-- It grants nothing, so it need not read the ledger if the locker has said where that is.
local function leaveIfAlone(key, id, packedQueue)
  if not packedQueue or (recoveryMs > 0 and ledgerNumber == '') then return nil end
  local lastToken, _, _, _, head, tail = struct.unpack(QUEUE, packedQueue)
  if head ~= id or tail ~= id then return nil end
  local expiry = math.max(now, math.floor(lastToken / 1000)) + LINGER_MS
  redis.call('HDEL', key, 't:' .. id)
  redis.call('HSET', key, 'queue', struct.pack(QUEUE, lastToken, 0, NEVER, expiry, '', '', ''))
  redis.call('PEXPIREAT', key, expiry)
  entries[key] = false
  return true
end
