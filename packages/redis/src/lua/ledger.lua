--[=[
The ledger is how a server knows that it has not forgotten a lock. It is one hash for each prefix and server, and never
expires. Its field `state` names the server. Its other fields list the locks in use, each with its latest deadline.

If it is missing or names another server, any lock may have been lost, and a new ledger keeps them all shut for a grace. If
it lists a lock whose key has gone, that lock alone is shut. Either way the epoch changes, which tells holders to reclaim.
]=]

-- After a promotion, lockers need this long to find out that their primary is the old one. embed.mjs fills in core's value.
local PROMOTION_MS = @PROMOTION_MS@
-- How long a replica that has gone may be a new primary that the address does not lead to yet.
local DOUBT_MS = 60000

-- The ledger as a table, once an operation has needed it. `readLedger` names its parts.
local ledger

-- Returns nil if there is no such key, and then also Redis's error if it would not say. The same command reads the entries of
-- this call's locks, which stay in `fields`.
local function readLedger(name, number)
  local fields = redis.pcall('HMGET', name, 'format', 'state', unpack(KEYS))
  if not fields[1] then return nil, fields.err end
  if fields[1] ~= LEDGER_FORMAT then
    error('FAIRLOCK_FORMAT the ledger has format ' .. fields[1] .. ', and this release reads format ' .. LEDGER_FORMAT, 0)
  end
  local id, replid, runId, replicas, replacedId, losses, opensAt, doubtUntil = struct.unpack(LEDGER, fields[2])
  return {
    key = name, number = number, id = id, replid = replid, runId = runId, replicas = replicas, replacedId = replacedId,
    losses = losses, opensAt = opensAt, doubtUntil = doubtUntil, fields = fields,
  }
end

-- After a replica has gone, a holder may have moved to it while others still trust this server. This is when they stop.
local function splitEndsAt()
  return ledger.doubtUntil - DOUBT_MS + PROMOTION_MS + recoveryMs
end

local function loadEpochs()
  --[[ server.lua ]]
  --[[ epochs.lua ]]
end

local function openLedger(key)
  local replid, replicas, isLagging, report = readReplication()
  if ledgerNumber ~= '' then
    local found = readLedger(ledgerKey(key, ledgerNumber), ledgerNumber)
    if found and (found.replid == replid or replid == '') then ledger = found end
  end
  if not ledger then loadEpochs().findOrBegin(key, replid, report) end
  if replicas ~= ledger.replicas or isLagging then loadEpochs().watchReplicas(replicas, isLagging) end
end
