--[=[
Runs the operations of one call, in order. One that fails does not stop the others.

KEYS     A lock's hash for each operation, or one for all of them.
ARGV[1]  Strings that each end in NUL. First come the calling locker's channel and label, the id of the server
         that sees its subscription or "", its leaseMs, its takeoverMs and recoveryMs or 0, 1 if its tickets must be
         reclaimed after a loss, and the ledger's number or "". Then come a kind, an id and a detail for each operation:

           enqueue   id  callers, or for any but a plain exclusive ticket the JSON of
                         [callers, weight, limit, onlyIfAdmitted, keepMs, value]
           renew     id  token
           reclaim   id  the JSON of [token, callers, weight, limit, isHeld, expiresAt, value]
           leave     id  ""
           evict     id  token
           detach    id  token
           reassign  id  the JSON of [token, newId, keepMs]
           settle    ""  ""      drops the tickets whose time is up, and grants the lock
           beat      ""  "" to learn only the epoch, or "open" to be put off during a grace
           inspect   ""  "", or "details"
           live      ""  ""      like inspect, but only the first ticket

         The channel, label and value are JSON, so they have no NUL, tab or newline in them. It is all one argument
         because the client and Redis both spend time on each.
Returns  A line for each operation, of fields between tabs, which format.ts reads. The line of an operation that failed
         is "error" and a message, and that of one that must wait is "grace" and a time. A last line describes the ledger.
]=]

--[[ format.lua ]]
do
  --[[ alone.lua ]]
end
--[[ reads.lua ]]
--[[ ledger.lua ]]
--[[ uncontended.lua ]]
--[[ exclusive.lua ]]

local function loadQueue()
  --[[ queue.lua ]]
end

-- Redis builds a script's functions anew on every call. So those of queue.lua are built only when an operation needs
-- them, which saves over a quarter of the script's time for a lone caller.
local answerFromQueue

local function perform(keyAt, kind, id, detail)
  local lockKey = KEYS[keyAt]
  local packedQueue, packedTicket, ledgerId, shut = fetch(lockKey, id)
  if kind == 'leave' and not shut and leaveIfAlone(lockKey, id, packedQueue) then return '' end
  local isOrdinary, isLost = true, false
  if recoveryMs > 0 then
    if not ledger then openLedger(lockKey) end
    -- A beat only reads, so it would not notice a primary that has stopped taking writes for want of replicas.
    if kind == 'beat' and type(redis.pcall('HDEL', ledger.key, '')) == 'table' then
      ledger.doubtUntil = math.max(ledger.doubtUntil, now)
    end
    -- The ledger's entry for each of the keys comes after its two other fields.
    isLost = not packedQueue and (entries[lockKey] or tonumber(ledger.fields[2 + keyAt]) or 0) > now
    isOrdinary = ledger.opensAt <= now and not shut and not isLost
  end
  local answer = isOrdinary and (
    kind == 'beat' and '' or kind == 'enqueue' and takeIfFree(lockKey, id, detail, packedQueue)
    or (not ledger or ledgerId == ledger.id) and answerIfExclusive(lockKey, kind, id, detail, packedQueue, packedTicket)
  )
  if answer then return answer end
  answerFromQueue = answerFromQueue or loadQueue()
  return answerFromQueue(lockKey, kind, id, detail, packedQueue, packedTicket, ledgerId, shut, isLost)
end

local answers, at = {}, firstOperationAt
while at <= #ARGV[1] do
  local kind, id, detail, nextAt = struct.unpack('sss', ARGV[1], at)
  local isDone, answer = pcall(perform, #KEYS > 1 and #answers + 1 or 1, kind, id, detail)
  if not isDone then
    local message = type(answer) == 'table' and answer.err or answer
    -- A replica has written nothing, and the client must see this error to look for the new primary. It is returned,
    -- since Redis 6.2 cannot raise one without wrapping it.
    if message:find('READONLY', 1, true) then return redis.error_reply('READONLY the server is a replica') end
    if message:find('NOREPLICAS', 1, true) then return redis.error_reply('NOREPLICAS too few replicas to write') end
    answer = 'error\t' .. message:gsub('%c', ' ')
  end
  answers[#answers + 1], at = answer, nextAt
end
if recoveryMs > 0 and next(entries) then saveEntries() end
answers[#answers + 1] = describeLedger()
return table.concat(answers, '\n')
