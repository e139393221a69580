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
-- By a lock's key: its expiry, or false to take it off the list. `saveEntries` writes them at the end of the call.
local entries = {}

-- A node of a Cluster can touch only some keys, so the number is the first that gives one of those.
local function ledgerKey(key, number)
  return key:match('^(.*){') .. '{' .. number .. '}:ledger'
end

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

-- Every call that can grant a lock or vouch for a hold asks which server this is. Nothing cheaper would be safe: a replica or
-- an old file has a copy of whatever a script has stored, a proxy can move a connection to another server unseen, and a
-- failover can be quicker than any time for which an answer might be kept.
local function openLedger(key)
  local report = redis.pcall('INFO', 'replication')
  if type(report) ~= 'string' then report = '' end
  if report:find('role:slave', 1, true) then error('READONLY', 0) end
  local _, at = report:find('master_replid:', 1, true)
  local replid = at and report:sub(at + 1, at + 12) or ''
  if ledgerNumber ~= '' then
    local found = readLedger(ledgerKey(key, ledgerNumber), ledgerNumber)
    if found and (found.replid == replid or replid == '') then ledger = found end
  end
  if not ledger then loadEpochs().findOrBegin(key, replid, report) end
  if ledger.replicas ~= '' or report:find('slave0:', 1, true) then loadEpochs().watchReplicas(report) end
end

-- Writes the entries that this call has changed. One command for them all is cheaper than one for each.
local function saveEntries()
  local name, listed, unlisted = ledger and ledger.key or ledgerKey(KEYS[1], ledgerNumber), {}, {}
  for key, expiry in pairs(entries) do
    if expiry then
      listed[#listed + 1] = key
      listed[#listed + 1] = expiry - LINGER_MS
    else
      unlisted[#unlisted + 1] = key
    end
  end
  if unlisted[1] then redis.pcall('HDEL', name, unpack(unlisted)) end
  local added = listed[1] and redis.call('HSET', name, unpack(listed)) or 0
  if nowUs % SWEEP_EVERY < added then loadEpochs().sweep() end
end

-- The end of the reply: the epoch, a number that changes each second while this server may have been replaced, and the
-- ledger's number.
local function describeLedger()
  if not ledger then return '' end
  local doubt = math.floor(math.min(now, ledger.doubtUntil) / 1000)
  return string.format('%s.%d\t%d\t%s', ledger.id, ledger.losses, doubt, ledger.number)
end
