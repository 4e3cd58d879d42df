-- The Lua half of a run: declarations, handles, `require`, pausing, and calling the chosen handlers.
-- `shared.run` is the state of the run that is going on. `host` is `Session::serve`, lent anew each time a run goes on.
local shared, native, globals = ...
local yield, can_yield, xpcall, rawset = coroutine.yield, coroutine.isyieldable, xpcall, rawset
local LOADING = {}
local host

local function answered(succeeded, result, pauses)
	if not succeeded then
		error(result, 0)
	elseif pauses then
		if not can_yield() then
			error("a run cannot pause inside a sort, a gsub, an iterator or a metamethod", 0)
		end
		local run = shared.run
		host, result = yield()
		shared.run = run
	end
	return result
end

local function world(...)
	if shared.run.loading then
		error("the top level only declares, and runs afresh for each event; do this inside a handler", 0)
	end
	return answered(host(...))
end

for _, kind in native.declarations do
	globals[kind] = function(key, handler, mark)
		local run = shared.run
		if not run.declaring then
			error(`\`{kind}\` belongs at the top level of a script, not inside a handler`, 0)
		elseif type(handler) ~= "function" then
			error(`\`{kind}\` needs a function for its handler, but was given {type(handler)}`, 0)
		elseif run.kind == "load" then
			answered(host("call", kind, key, mark))
		elseif run.kind == kind then
			run.seen += 1
			if run.key == (if run.by_place then run.seen else key) then
				run[#run + 1] = handler
			end
		end
		if kind == "timer" then
			run.timers = run.timers or {}
			run.timers[key] = true
		end
	end
end

for _, name in native.functions do
	globals[name] = function(...)
		return world("call", name, ...)
	end
end

local function check_timer(name)
	local run = shared.run
	if not run.loading and type(name) == "string" and not (run.timers and run.timers[name]) then
		error(`this script has no timer "{name}"; declare it with timer("{name}", function() … end)`, 0)
	end
end

function globals.after(seconds, name, ...)
	check_timer(name)
	world("call", "after", seconds, name, ...)
end

function globals.cancel(name, first)
	check_timer(name)
	world("call", "cancel", name, first)
end

function globals.require(asked)
	local run = shared.run
	local name = answered(host("call", "require", asked))
	run.modules = run.modules or {}
	if run.modules[name] == LOADING then
		error(`the library {name} has not finished loading; does it require itself?`, 0)
	elseif run.modules[name] == nil then
		local was_loading = run.loading
		run.modules[name], run.loading = LOADING, true
		local module = answered(host("load"))()
		run.modules[name], run.loading = if module == nil then true else module, was_loading
	end
	return run.modules[name]
end

function math.random(...)
	return world("random", ...)
end

function math.randomseed(seed)
	world("seed", seed)
end

local methods = {}
for _, name in native.methods do
	methods[name] = function(...)
		return world("method", name, ...)
	end
end

local handles = { __metatable = "handle" }

-- The host answers a method's name with `handles`, which no script can get hold of.
function handles.__index(handle, name)
	local value = world("get", name, handle)
	return if value == handles then methods[name] else value
end

function handles.__newindex(handle, name, value)
	world("set", name, handle, value)
end

function handles.__tostring(handle)
	return handle.name
end

function handles.__concat(left, right)
	return (if type(left) == "userdata" then left.name else left) .. (if type(right) == "userdata" then right.name else right)
end

-- The metatable of a large table of `data`, whose entries the host reads only when they are asked for. See `unread.rs`.
local unread = shared.unread

function unread.__index(map, key)
	return answered(host("entry", map, key))
end

function unread.__newindex(map, key, value)
	answered(host("replace", map, key))
	rawset(map, key, value)
end

function unread.__len(list)
	return answered(host("length", list))
end

function shared.fill(map)
	answered(host("fill", map))
end

-- Gives the handler that had the last word, and what it returned.
local function dispatch(run, chunk, ...)
	if run.kind == "evaluate" then
		return chunk, chunk()
	end
	run.loading, run.declaring = true, true
	chunk()
	run.loading, run.declaring = false, false
	for _, handler in ipairs(run) do
		local result = handler(...)
		if result ~= nil and (run.kind == "view" or run.kind == "verb" or (run.may_refuse and result)) then
			return handler, result
		end
	end
	return nil
end

local function start(lent, kind, key, may_refuse, chunk, ...)
	local run = { kind = kind, key = key, by_place = type(key) == "number", may_refuse = may_refuse, seen = 0 }
	host, shared.run = lent, run
	return xpcall(dispatch, native.failed, run, chunk, ...)
end

return start, handles, unread
