-- What every path but that of alone.lua has to read.

-- Returns the lock's `queue` field and the ticket with this id, both still packed, and then its fields `ledger` and `shut`.
-- Each is false if it is missing.
local function fetch(key, id)
  local format, packedQueue, packedTicket, ledgerId, shut =
    unpack(redis.call('HMGET', key, 'format', 'queue', 't:' .. id, 'ledger', 'shut'))
  if format and format ~= FORMAT then
    error('FAIRLOCK_FORMAT the key has format ' .. format .. ', and this release reads format ' .. FORMAT, 0)
  end
  return packedQueue, packedTicket, ledgerId, shut
end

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
