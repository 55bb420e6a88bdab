-- One create and five guesses per game. Guesses wait in a queue until their game's id is known.
local opening = { "134", "238", "820", "028" }
local queue, first, last = {}, 1, 0
local unfinished = {}
local baseline
local headers, created = {}, 0

local function post(path, body, header)
  return "POST " .. path .. " HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost:5173\r\n"
    .. (header and header .. "\r\n" or "")
    .. "Content-Type: application/json\r\nContent-Length: " .. #body .. "\r\n\r\n" .. body
end

local function enqueue_guess(id, guess)
  last = last + 1
  queue[last] = post("/games/" .. id .. "/guesses", '{"guess":"' .. guess .. '"}')
end

-- The last guess wins where the secret is fixed. It waits for 32 later games, so that it does not overtake its own
-- game's other guesses on another connection.
local function enqueue(id)
  for _, guess in ipairs(opening) do enqueue_guess(id, guess) end
  table.insert(unfinished, id)
  if #unfinished > 32 then enqueue_guess(table.remove(unfinished, 1), "280") end
end

function init(args)
  baseline = args[1] == "baseline"
  for index = 2, #args do headers[index - 1] = args[index] end
end

function request()
  if first > last then
    -- The baseline's fixed reply holds no id.
    if baseline then enqueue("0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c") end
    created = created + 1
    return post("/games", "{}", #headers > 0 and headers[created % #headers + 1])
  end
  local guess = queue[first]
  queue[first], first = nil, first + 1
  return guess
end

function response(status, _, body)
  if status == 201 then enqueue(body:sub(8, 43)) end
end

function done(summary, latency)
  local errors = summary.errors
  local failed = errors.status + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format("%d %d %d %d", summary.requests, failed, summary.duration, latency:percentile(99)))
end
