-- The shortcuts for a busy exclusive lock whose processes all live: a plain ticket joins the queue, or the holder passes the lock
-- on. Unlike the rules, they leave expired waiters further back for a later operation.
--
-- This file is the body of the function `answerIfExclusive`. In any other case it writes nothing and returns nil.
local lastToken, heldWeight, due, oldExpiry, head, tail, firstWaiting, limitsAt = struct.unpack(QUEUE, packedQueue)
if heldWeight ~= 1 or due <= now or struct.unpack(HELD_LIMIT, packedQueue, limitsAt) ~= 1 then return nil end
local heldLimits = packedQueue:sub(limitsAt)

if kind == 'enqueue' and tonumber(detail) then
  local itsLedgerId, isRepeat, holder, ahead = unpack(redis.call('HMGET', key, 'ledger', 't:' .. id, 't:' .. head, 't:' .. tail))
  if isRepeat or not holder or not ahead or (recoveryMs > 0 and itsLedgerId ~= ledgerId) then return nil end
  local _, _, _, _, _, _, _, _, _, _, holderLabel, _, _, holderTakeoverMs = struct.unpack(TICKET, holder .. UNWATCHED)
  local aheadToken, aheadDeadline, _, _, _, _, _, _, behindAt = struct.unpack(TICKET_START, ahead)
  if holderTakeoverMs > 0 or aheadDeadline <= now then return nil end

  local token, deadline = math.max(lastToken + 1, nowUs), now + leaseMs + 1
  lastToken = token + detail - 1
  local expiry = math.max(oldExpiry, deadline + LINGER_MS, math.floor(lastToken / 1000) + LINGER_MS)
  if firstWaiting == '' then firstWaiting = id end
  redis.call(
    'HSET', key,
    'queue', struct.pack(QUEUE, lastToken, 1, due, expiry, head, id, firstWaiting) .. heldLimits,
    -- The last ticket's `behind` is empty, so the new id goes in before that string's NUL.
    't:' .. tail, ahead:sub(1, behindAt - 1) .. id .. ahead:sub(behindAt),
    't:' .. id, struct.pack(
      TICKET, token, deadline, now, 1, 1, detail, 0, tail, '', channel, label, '', server, takeoverMs, 0, mustReclaim
    )
  )
  entries[key] = expiry
  if expiry ~= oldExpiry then redis.call('PEXPIREAT', key, expiry) end
  local dueInMs = math.min(due, aheadDeadline) - now
  return string.format(WAITING, token, deadline - now - 1, lastToken - nowUs, dueInMs, aheadToken, tail) .. holderLabel
end

if kind == 'leave' and id == head and firstWaiting ~= '' then
  local itsLedgerId, holder, waiter = unpack(redis.call('HMGET', key, 'ledger', 't:' .. id, 't:' .. firstWaiting))
  if not holder or not waiter or (recoveryMs > 0 and itsLedgerId ~= ledgerId) then return nil end
  local token, deadline, since, weight, limit, callers, _, _, behind, itsChannel, itsLabel, value,
    itsServer, itsTakeoverMs, _, itsMustReclaim = struct.unpack(TICKET, waiter .. UNWATCHED)
  if limit ~= 1 or weight ~= 1 or deadline <= now then return nil end
  local listener = cjson.decode(itsChannel)
  if itsServer ~= '' and itsChannel ~= channel and isUnsubscribed(listener) then return nil end

  -- The deletion goes first, because a Redis that is out of memory lets a script write only after one.
  redis.call('HDEL', key, 't:' .. id)
  redis.call(
    'HSET', key,
    'queue', struct.pack(QUEUE, lastToken, 1, deadline, oldExpiry, firstWaiting, tail, behind) .. heldLimits,
    't:' .. firstWaiting, struct.pack(
      TICKET, token, deadline, since, 1, 1, callers, 1, '', behind, itsChannel, itsLabel, value,
      itsServer, itsTakeoverMs, 0, itsMustReclaim
    )
  )
  -- A publish that the ACL denies must not fail an operation that has already happened.
  redis.pcall('PUBLISH', listener, string.format(NOTICE, 'granted', token, firstWaiting) .. key)
  return ''
end
