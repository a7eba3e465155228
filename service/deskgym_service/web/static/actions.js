// Reads an action in any of the shapes that the service takes.

const NAME_KEYS = ["tool", "tool_name", "action_type", "name"];

function asObject(value) {
  try {
    const parsed = typeof value === "string" ? JSON.parse(value) : value;
    return parsed && typeof parsed === "object" && !Array.isArray(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

/** `{tool, values}`. The tool is null if the action names none. */
export function readAction(action) {
  const { arguments: nested, type: _type, metadata: _metadata, ...fields } = asObject(action);
  const key = NAME_KEYS.find((name) => typeof fields[name] === "string");
  if (!key) return { tool: null, values: {} };
  const { [key]: tool, ...flat } = fields;
  return { tool, values: { ...flat, ...asObject(nested) } };
}

/** Equal for one action in different shapes. */
export function spelled(action) {
  const { tool, values } = readAction(action);
  return JSON.stringify([tool, Object.entries(values).sort()]);
}

export function asText(value) {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (_key, item) => (typeof item === "bigint" ? String(item) : item)) ?? "";
}
