-- Answers the operations that the shortcuts have left.

--[[ ledger.lua ]]

local function loadQueue()
  --[[ queue.lua ]]
end

local answerFromQueue

local function perform(keyAt, kind, id, detail)
  local lockKey = KEYS[keyAt]
  local format, packedQueue, packedTicket, ledgerId, shut =
    unpack(redis.call('HMGET', lockKey, 'format', 'queue', 't:' .. id, 'ledger', 'shut'))
  if format and format ~= FORMAT then
    error('FAIRLOCK_FORMAT the key has format ' .. format .. ', and this release reads format ' .. FORMAT, 0)
  end
  local isOrdinary, isLost = true, false
  if recoveryMs > 0 then
    if not ledger then openLedger(lockKey) end
    -- A beat only reads, so it would not notice a primary that has stopped taking writes for want of replicas.
    if kind == 'beat' and type(redis.pcall('HDEL', ledger.key, '')) == 'table' then
      ledger.doubtUntil = math.max(ledger.doubtUntil, now)
    end
    isLost = not packedQueue and listedUntil(entries, ledger.fields, keyAt) > now
    isOrdinary = ledger.opensAt <= now and not shut and not isLost
  end
  if isOrdinary and kind == 'beat' then return '' end
  answerFromQueue = answerFromQueue or loadQueue()
  return answerFromQueue(lockKey, kind, id, detail, packedQueue, packedTicket, ledgerId, shut, isLost)
end

at = firstOperationAt
for index = 1, #answers do
  local kind, id, detail, nextAt = struct.unpack('sss', ARGV[1], at)
  at = nextAt
  if not answers[index] then
    local isDone, answer = pcall(perform, #KEYS > 1 and index or 1, kind, id, detail)
    if not isDone then
      local message = type(answer) == 'table' and answer.err or answer
      -- A replica has written nothing, and the client must see this error to look for the new primary. It is returned,
      -- since Redis 6.2 cannot raise one without wrapping it.
      if message:find('READONLY', 1, true) then return redis.error_reply('READONLY the server is a replica') end
      if message:find('NOREPLICAS', 1, true) then return redis.error_reply('NOREPLICAS too few replicas to write') end
      answer = 'error\t' .. message:gsub('%c', ' ')
    end
    answers[index] = answer
  end
end
if ledger then
  ledgerName, ledgerNote = ledger.key, describeLedger(ledger.id, ledger.losses, math.min(now, ledger.doubtUntil), ledger.number)
end
