-- The commonest operations, on a server that has forgotten nothing. They store just what the rules would, and set `answer`. In any
-- other case they write nothing. If Redis refuses to read or write the lock, the rules meet that error too, and report it.
--
-- This is no function, because Redis builds a script's functions anew on every call. With the variables that they capture, that
-- would take a quarter of a lone caller's time in the script.
local format, packedQueue, shut = unpack(redis.pcall('HMGET', key, 'format', 'queue', 'shut'))
local isRead, lastToken, head, tail, _ = format == FORMAT or format == false, 0, '', ''
if isRead and packedQueue then isRead, lastToken, _, _, _, head, tail = pcall(struct.unpack, QUEUE, packedQueue) end
local isOrdinary = isRead and not shut
local isLastLeave = kind == 'leave' and head == id and tail == id

-- Whatever may grant a lock needs a ledger that is this server's, is open, and calls for no change.
if isOrdinary and not isLastLeave and isHealthy == nil then
  local isPrimary, replid, replicas, isLagging = pcall(readReplication)
  isHealthy, ledgerFields = false, redis.pcall('HMGET', ledgerName, 'format', 'state', unpack(KEYS))
  if isPrimary and not isLagging and ledgerFields[1] == LEDGER_FORMAT then
    local itsId, itsReplid, _, itsReplicas, _, losses, opensAt, doubtUntil = struct.unpack(LEDGER, ledgerFields[2])
    isHealthy = (itsReplid == replid or replid == '') and itsReplicas == replicas and opensAt <= now
    if isHealthy then ledgerId, ledgerNote = itsId, describeLedger(itsId, losses, math.min(now, doubtUntil), ledgerNumber) end
  end
end

if isOrdinary and isLastLeave then
  -- The only ticket leaves.
  if type(redis.pcall('HDEL', key, 't:' .. id)) == 'number' then
    local expiry = math.max(now, math.floor(lastToken / 1000)) + LINGER_MS
    redis.call('HSET', key, 'queue', struct.pack(QUEUE, lastToken, 0, NEVER, expiry, '', '', ''))
    redis.call('PEXPIREAT', key, expiry)
    entries[key], answer = false, ''
  end
elseif isOrdinary and isHealthy and head ~= '' then
  answerIfExclusive = answerIfExclusive or function(key, kind, id, detail, packedQueue)
    --[[ exclusive.lua ]]
  end
  local isDone, itsAnswer = pcall(answerIfExclusive, key, kind, id, detail, packedQueue)
  answer = isDone and itsAnswer or false
elseif isOrdinary and isHealthy and kind == 'enqueue' and lastToken < nowUs then
  -- A ticket takes a free lock.
  local callers, weight, limit, _, keepMs, value = readRequest(detail)
  local isLost = ledgerFields and not packedQueue and listedUntil(entries, ledgerFields, keyAt) > now
  local token, deadline = nowUs, now + leaseMs + 1
  local expiry = deadline + LINGER_MS
  local queue = struct.pack(QUEUE, token + callers - 1, weight, deadline, expiry, id, id, '') .. struct.pack(HELD_LIMIT, limit, 1)
  local ticket = struct.pack(
    TICKET, token, deadline, now, weight, limit, callers, 1, '', '', channel, label, value, server, takeoverMs, 0, mustReclaim
  )
  local written = not keepMs and not isLost
    and redis.pcall('HSET', key, 'format', FORMAT, 'queue', queue, 't:' .. id, ticket, 'ledger', ledgerId)
  if type(written) == 'number' then
    redis.call('PEXPIREAT', key, expiry)
    -- Lua's own conversion to text would keep only 14 digits, and `%.0f` is slow.
    entries[key], answer = expiry, string.format('%d%06d', token / 1000000, token % 1000000)
  end
end
