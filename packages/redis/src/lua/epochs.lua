-- The changes to the ledger that a healthy server seldom needs. This file is the body of the function `loadEpochs`.

local MOST_NUMBERS = 1024

local function saveLedger(call)
  local l = ledger
  local packed = struct.pack(LEDGER, l.id, l.replid, l.runId, l.replicas, l.replacedId, l.losses, l.opensAt, l.doubtUntil)
  -- A Redis that is out of memory lets a script write only after it has deleted something.
  call('HDEL', l.key, '')
  call('HSET', l.key, 'format', LEDGER_FORMAT, 'state', packed)
end

local function readInfo(section, pattern)
  local report = redis.pcall('INFO', section)
  return type(report) == 'string' and report:match(pattern)
end

-- Returns this server's own ledger if it has one, or else another's that it has inherited, or else the place for a new one.
local function search(key, replid)
  local inherited, free
  for number = 0, MOST_NUMBERS - 1 do
    local name = ledgerKey(key, number)
    local found, problem = readLedger(name, number)
    if problem then
      if problem:find('WRONGTYPE', 1, true) then error(problem, 0) end
    elseif found then
      if found.replid == replid or replid == '' then return found end
      inherited = inherited or found
    else
      free = free or { key = name, number = number, fields = {} }
    end
  end
  if inherited or free then return inherited or free end
  -- A node with very few slots may have none of those keys. The lock then gets a ledger of its own.
  local name = key .. ':ledger'
  local found, problem = readLedger(name, '')
  if problem then error(problem, 0) end
  return found or { key = name, number = '', fields = {} }
end

local function findOrBegin(key, replid, report)
  local found = search(key, replid)
  if found.id and (found.replid == replid or replid == '') then
    ledger = found
    return
  end
  local runId = readServerId() or ''
  -- Since Redis 7, a primary that has restarted from its file has a second offset too.
  local wasPromoted = report:find('second_repl_offset:%d') and not readInfo('stats', 'total_net_repl_input_bytes:0%s')
  if found.runId == runId and not wasPromoted then
    -- The id also changes when a first replica attaches, and an hour after the last has gone.
    ledger, found.replid = found, replid
  else
    -- With an append-only file a restart may have lost nothing, and a holder that is paused must then keep its ticket.
    local mayBeStale = found.id and (wasPromoted or not readInfo('persistence', 'aof_enabled:1'))
    -- A flush takes the list of replicas with it. If they have all gone since, one of them may be the primary.
    local isAbandoned = not found.id and report:find('repl_backlog_active:1') and not report:find('slave0:')
    ledger = {
      key = found.key, number = found.number, id = redis.sha1hex(time[1] .. time[2] .. channel):sub(1, 12), replid = replid,
      runId = runId, replicas = '', replacedId = mayBeStale and found.id or '', losses = 0,
      opensAt = now + 1 + recoveryMs + ((wasPromoted or isAbandoned) and PROMOTION_MS or 0),
      doubtUntil = isAbandoned and now + DOUBT_MS or 0, fields = found.fields,
    }
  end
  local isSaved, problem = pcall(saveLedger, redis.call)
  if not isSaved then
    ledger = nil
    error(problem, 0)
  end
  if ledger.number == '' then redis.call('PEXPIREAT', ledger.key, now + 3600000) end
end

-- A replica that has gone or lags may be the primary by now.
local function watchReplicas(replicas, isInDoubt)
  if replicas == ledger.replicas and not (isInDoubt and ledger.doubtUntil < now + DOUBT_MS - 1000) then return end
  for known in ledger.replicas:gmatch('%b<>') do isInDoubt = isInDoubt or not replicas:find(known, 1, true) end
  ledger.replicas = replicas
  if isInDoubt then ledger.doubtUntil = now + DOUBT_MS end
  if ledger.opensAt > now then ledger.opensAt = math.max(ledger.opensAt, splitEndsAt()) end
  -- A primary that needs its replicas refuses this, and the next call then finds the same.
  saveLedger(redis.pcall)
end

local function noteLoss()
  ledger.losses = ledger.losses + 1
  saveLedger(redis.call)
end

return { findOrBegin = findOrBegin, watchReplicas = watchReplicas, noteLoss = noteLoss }
