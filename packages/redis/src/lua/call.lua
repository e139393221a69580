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
--[[ reads.lua ]]

-- The ledger's key once it is known, and the reply's last line once the ledger has been read.
local ledgerName, ledgerNote = recoveryMs > 0 and ledgerNumber ~= '' and ledgerKey(KEYS[1], ledgerNumber), ''
-- By a lock's key: its expiry, or false to take it off the ledger's list.
local entries = {}

-- What the shortcuts have found out. `isHealthy` is nil until one of them has had to ask.
local isHealthy, ledgerId, ledgerFields, answerIfExclusive = recoveryMs == 0 or nil, '', nil, nil

-- An operation that is left to the rules has the answer false for now. So have all later ones on its lock, which keeps their order.
local answers, leftToRules, at = {}, nil, firstOperationAt
while at <= #ARGV[1] do
  local kind, id, detail, nextAt = struct.unpack('sss', ARGV[1], at)
  local keyAt, answer = #KEYS > 1 and #answers + 1 or 1, false
  local key = KEYS[keyAt]
  if (kind == 'enqueue' or kind == 'leave') and (ledgerName or recoveryMs == 0) and not (leftToRules and leftToRules[key]) then
    --[[ shortcuts.lua ]]
  end
  if not answer then
    leftToRules = leftToRules or {}
    leftToRules[key] = true
  end
  answers[#answers + 1], at = answer, nextAt
end

if leftToRules then
  --[[ rules.lua ]]
end

if ledgerName and next(entries) then
  --[[ entries.lua ]]
end
answers[#answers + 1] = ledgerNote
return table.concat(answers, '\n')
