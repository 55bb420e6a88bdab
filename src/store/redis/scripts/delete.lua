-- Deletes a record if its key still holds what was read. Any further keys go with it.
local old, channel = ARGV[1], ARGV[2]
if redis.call('GET', KEYS[1]) ~= old then return false end
if channel then redis.pcall('PUBLISH', channel, KEYS[1]) end
return redis.pcall('DEL', unpack(KEYS))
