-- Writes a record if its key still holds what was read.
local key = KEYS[1]
local old, new, millis_to_live, is_lingering, channel = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
if redis.call('GET', key) ~= old then return false end

-- A full Redis refuses only a script's first write. The remains of a deleted record must be
-- written, because that is how it comes to be freed.
if is_lingering == '1' then redis.call('DEL', key) end

-- `pcall` lets a refusal such as `OOM` reach the server under its own error code.
local written
if millis_to_live == '0' then
  written = redis.pcall('SET', key, new)
else
  written = redis.pcall('SET', key, new, 'PX', millis_to_live)
end
if written.err or not channel then return written end

-- A `PUBLISH` that an ACL forbids must not fail the script after its write.
if type(redis.pcall('PUBLISH', channel, key)) == 'table' then return 'unannounced' end
return written
