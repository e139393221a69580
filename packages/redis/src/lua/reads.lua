-- What both the shortcuts and the rules have to read. ledger.lua says what the ledger is for.

-- Whether this server is sure that a locker has no subscription here. It is not if the calling user may not ask. On a
-- Cluster, a locker shows itself to each primary on a second channel, which carries no notices.
local function isUnsubscribed(listener)
  return redis.pcall('PUBSUB', 'NUMSUB', listener)[2] == 0 and redis.pcall('PUBSUB', 'NUMSUB', listener .. ':here')[2] == 0
end

-- Returns callers, weight, limit, onlyIfAdmitted, keepMs and value. A plain exclusive ticket sends only its callers.
local function readRequest(detail)
  local callers = tonumber(detail)
  if callers then return callers, 1, 1, false, false, '' end
  return unpack(cjson.decode(detail))
end

-- A node of a Cluster can touch only some keys, so the number is the first that gives one of those.
local function ledgerKey(key, number)
  return key:match('^(.*){') .. '{' .. number .. '}:ledger'
end

-- Until when the ledger lists one of the call's locks. `fields` has the ledger's format and state, and then its entry for each key.
local function listedUntil(entries, fields, keyAt)
  return entries[KEYS[keyAt]] or tonumber(fields[2 + keyAt]) or 0
end

-- The reply's last line: the epoch, a number that changes each second while this server may have been replaced, and the
-- ledger's number.
local function describeLedger(id, losses, doubtedAt, number)
  return string.format('%s.%d\t%d\t%s', id, losses, doubtedAt / 1000, number)
end

-- Every call that can grant a lock or vouch for a hold asks which server this is. Nothing cheaper would be safe: a replica or
-- an old file has a copy of whatever a script has stored, a proxy can move a connection to another server unseen, and a
-- failover can be quicker than any time for which an answer might be kept.
--
-- Returns the server's id, which is empty if it does not tell, the replicas that keep up, whether any lags, and its whole report.
local function readReplication()
  local report = redis.pcall('INFO', 'replication')
  if type(report) ~= 'string' then report = '' end
  if report:find('role:slave', 1, true) then error('READONLY', 0) end
  local _, at = report:find('master_replid:', 1, true)
  local replicas, isLagging = '', false
  if report:find('slave0:', 1, true) then
    for address, lagSeconds in report:gmatch('ip=([^\r]-),state=online,[^\r]-lag=(%d+)') do
      -- A replica reports once a second.
      if tonumber(lagSeconds) > 2 then isLagging = true else replicas = replicas .. '<' .. address .. '>' end
    end
  end
  return at and report:sub(at + 1, at + 12) or '', replicas, isLagging, report
end
