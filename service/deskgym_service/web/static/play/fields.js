// A form control for each argument of a tool, made from its JSON Schema.

import { field, h, options } from "../dom.js";

const LONGEST_LINE = 200;

/** Follows a reference, and looks through "this or null". */
function resolved(schema, root) {
  const choices = schema.anyOf?.filter((choice) => choice.type !== "null");
  const inner = choices?.length === 1 ? choices[0] : root.$defs?.[schema.$ref?.split("/").at(-1)];
  const { anyOf: _choices, $ref: _reference, ...rest } = schema;
  return inner ? { ...resolved(inner, root), ...rest } : schema;
}

/** A control, and the function that turns its text into the argument. */
function controlFor({ type, maxLength, enum: listed }) {
  const choices = listed ?? (type === "boolean" ? [true, false] : null);
  if (choices) {
    return [
      h("select", {}, options(["", ...choices.map(String)])),
      (text) => choices.find((c) => String(c) === text),
    ];
  }
  if (type === "integer" || type === "number")
    return [h("input", { type: "number", step: type === "number" && "any" }), Number];
  if (type === "string") return [maxLength > LONGEST_LINE ? h("textarea", { rows: 3 }) : h("input"), String];
  return [h("textarea.code", { rows: 2, placeholder: `JSON ${type ?? "value"}` }), JSON.parse];
}

export class ArgumentField {
  #parse;

  constructor(name, toolSchema) {
    const schema = resolved(toolSchema.properties[name], toolSchema);
    const required = toolSchema.required?.includes(name) ?? false;
    [this.control, this.#parse] = controlFor(schema);
    this.name = name;
    Object.assign(this.control, { name, required, autocomplete: "off" });
    this.control.addEventListener("input", () => this.#validate());
    this.suggestions = h("datalist", { id: `suggested-${name}` });
    if (this.control.tagName === "INPUT") this.control.setAttribute("list", this.suggestions.id);
    this.element = field(
      [h("code", {}, name), !required && " optional"],
      [this.control, this.suggestions, schema.description && h("small", {}, schema.description)],
    );
  }

  /** Undefined if it was left blank. */
  get value() {
    return this.control.value === "" ? undefined : this.#parse(this.control.value);
  }

  #validate() {
    try {
      void this.value;
      this.control.setCustomValidity("");
    } catch {
      this.control.setCustomValidity("This must be JSON.");
    }
  }
}
