-- The shortest path, for a call with one operation on a lock that nobody else wants, on a healthy server with no replica. It
-- does what uncontended.lua and ledger.lua would. But Redis builds a script's functions anew on every call, which takes a third of
-- a lone caller's time in the script, so this runs before any is built. In any other case it writes nothing, and the script goes on.
local kind, id, detail, nextAt = struct.unpack('sss', ARGV[1], firstOperationAt)
local callers = kind == 'enqueue' and tonumber(detail)
if nextAt > #ARGV[1] and ledgerNumber ~= '' and recoveryMs > 0 and (callers or kind == 'leave') then
  local key = KEYS[1]
  local ledgerName = key:match('^(.*){') .. '{' .. ledgerNumber .. '}:ledger'
  local lock = redis.pcall('HMGET', key, 'format', 'queue', 'shut')
  local lastToken, head, tail, _ = 0, '', ''
  local isOrdinary = (lock[1] == FORMAT or lock[1] == false) and not lock[3]
  if isOrdinary and lock[2] then lastToken, _, _, _, head, tail = struct.unpack(QUEUE, lock[2]) end

  -- One call in SWEEP_EVERY goes on, so that the ledger is swept.
  if isOrdinary and callers and head == '' and lastToken < nowUs and nowUs % SWEEP_EVERY > 0 then
    local report, found = redis.pcall('INFO', 'replication'), redis.pcall('HMGET', ledgerName, 'format', 'state', key)
    if type(report) == 'string' and found[1] == LEDGER_FORMAT and not found[3] then
      local ledgerId, replid, _, replicas, _, losses, opensAt, doubtUntil = struct.unpack(LEDGER, found[2])
      local deadline = now + leaseMs + 1
      local isTaken = replid ~= '' and replicas == '' and opensAt <= now and doubtUntil == 0
        and report:find('role:master\r\nconnected_slaves:0\r', 1, true) and report:find('master_replid:' .. replid, 1, true)
        and type(redis.pcall(
          'HSET', key, 'format', FORMAT, 'ledger', ledgerId,
          'queue', struct.pack(QUEUE, nowUs + callers - 1, 1, deadline, deadline + LINGER_MS, id, id, '') .. struct.pack(HELD_LIMIT, 1, 1),
          't:' .. id, struct.pack(
            TICKET, nowUs, deadline, now, 1, 1, callers, 1, '', '', channel, label, '', server, takeoverMs, 0, mustReclaim
          )
        )) == 'number'
      if isTaken then
        redis.call('PEXPIREAT', key, deadline + LINGER_MS)
        redis.call('HSET', ledgerName, key, deadline)
        return string.format('%d%06d\n%s.%d\t0\t%s', nowUs / 1000000, nowUs % 1000000, ledgerId, losses, ledgerNumber)
      end
    end
  elseif kind == 'leave' and head == id and tail == id and type(redis.pcall('HDEL', key, 't:' .. id)) == 'number' then
    local expiry = math.max(now, math.floor(lastToken / 1000)) + LINGER_MS
    redis.call('HSET', key, 'queue', struct.pack(QUEUE, lastToken, 0, NEVER, expiry, '', '', ''))
    redis.call('PEXPIREAT', key, expiry)
    redis.pcall('HDEL', ledgerName, key)
    return '\n'
  end
end
