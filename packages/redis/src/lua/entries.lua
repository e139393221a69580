-- Writes the ledger's entries that this call has changed. One command for them all is cheaper than one for each.

-- A key that expires by itself leaves its entry behind. So about one new entry in `SWEEP_EVERY` has some others looked at.
local SWEEP_EVERY, SWEPT_ENTRIES = 64, 256

local listed, unlisted
for key, expiry in pairs(entries) do
  if expiry and listed then listed[#listed + 1], listed[#listed + 2] = key, expiry - LINGER_MS
  elseif expiry then listed = { key, expiry - LINGER_MS }
  elseif unlisted then unlisted[#unlisted + 1] = key
  else unlisted = { key } end
end
if unlisted then redis.pcall('HDEL', ledgerName, unpack(unlisted)) end
if listed and nowUs % SWEEP_EVERY < redis.call('HSET', ledgerName, unpack(listed)) then
  local found = redis.pcall('HRANDFIELD', ledgerName, SWEPT_ENTRIES, 'WITHVALUES')
  for index = 1, #found, 2 do
    local isLock = found[index]:sub(-1) == '}'
    if isLock and tonumber(found[index + 1]) <= now then redis.call('HDEL', ledgerName, found[index]) end
  end
end
