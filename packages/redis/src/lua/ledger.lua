--[=[
The ledger is how a server knows that it has not forgotten a lock. It is one hash for each prefix and server, and never
expires. Its field `state` names the server. Its other fields list the locks in use, each with its latest deadline.

If it is missing or names another server, any lock may have been lost, and a new ledger keeps them all shut for a grace. If
it lists a lock whose key has gone, that lock alone is shut. Either way the epoch changes, which tells holders to reclaim.
]=]

local LEDGER = '>sssssddd'
local LEDGER_FORMAT = '1'
-- The same as in core: after a promotion, lockers need this long to find out that their primary is the old one.
local PROMOTION_MS = 7000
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

local function readLedger(name, number, format, packed)
  if format ~= LEDGER_FORMAT then
    error('FAIRLOCK_FORMAT the ledger has format ' .. format .. ', and this release reads format ' .. LEDGER_FORMAT, 0)
  end
  local id, replid, runId, replicas, replacedId, losses, opensAt, doubtUntil = struct.unpack(LEDGER, packed)
  return {
    key = name, number = number, id = id, replid = replid, runId = runId, replicas = replicas, replacedId = replacedId,
    losses = losses, opensAt = opensAt, doubtUntil = doubtUntil,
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

-- Every call asks which server this is, since a client or a proxy may have moved to another one unseen.
local function openLedger(key)
  if ledger then return end
  local report = redis.pcall('INFO', 'replication')
  if type(report) ~= 'string' then report = '' end
  if report:find('role:slave', 1, true) then error('READONLY', 0) end
  local _, at = report:find('master_replid:', 1, true)
  local replid = at and report:sub(at + 1, at + 12) or ''
  if ledgerNumber ~= '' then
    local name = ledgerKey(key, ledgerNumber)
    local stored = redis.pcall('HMGET', name, 'format', 'state')
    local found = stored[1] and readLedger(name, ledgerNumber, stored[1], stored[2])
    if found and (found.replid == replid or replid == '') then ledger = found end
  end
  if not ledger then loadEpochs().findOrBegin(key, replid, report) end
  if ledger.replicas ~= '' or report:find('slave0:', 1, true) then loadEpochs().watchReplicas(report) end
end

-- A beat only reads, so it would not notice a primary that has stopped taking writes for want of replicas.
local function doubtUnlessWritable()
  if type(redis.pcall('HDEL', ledger.key, '')) == 'table' then ledger.doubtUntil = math.max(ledger.doubtUntil, now) end
end

-- For a lock whose key is missing: whether it should be there.
local function isListed(key)
  return (entries[key] or tonumber(redis.call('HGET', ledger.key, key) or 0)) > now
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
  -- A key that expires by itself leaves its entry behind. So about one new entry in 64 has some others looked at.
  if nowUs % 64 < added then loadEpochs().sweep() end
end

-- The end of the reply: the epoch, a number that changes each second while this server may have been replaced, and the
-- ledger's number.
local function describeLedger()
  if not ledger then return '' end
  local doubt = math.floor(math.min(now, ledger.doubtUntil) / 1000)
  return string.format('%s.%d\t%d\t%s', ledger.id, ledger.losses, doubt, ledger.number)
end
