// A policy that is being edited, on its population's spec. `policy` is always what the API takes.
const EVERY = "*";
const EFFECTS = ["direct", "indirect", "spurious"];
const toggled = (names, name, on) => [...names.filter((each) => each !== name), ...(on ? [name] : [])];

export class Draft {
  constructor(policy, spec) {
    this.policy = structuredClone(policy);
    this.spec = spec;
    const names = Object.keys(spec.variables);
    this.outcomes = names.filter((name) => Object.hasOwn(spec.parents, name));
    this.roots = names.filter((name) => !this.outcomes.includes(name));
  }

  get protected() {
    return this.policy.protected.length ? this.policy.protected : this.spec.protected;
  }

  get background() {
    return this.roots.filter((name) => !this.protected.includes(name));
  }

  get pooled() {
    return this.policy.baseline[0].toLowerCase() === "pooled";
  }

  get spurious() {
    return Object.values(this.policy.remove).flat().includes("spurious");
  }

  /** Whether some exemption holds for one outcome only, as a file may say. */
  get exemptsByOutcome() {
    return Object.keys(this.policy.business_necessity).some((target) => target !== EVERY);
  }

  removed(outcome) {
    return this.policy.remove[outcome] ?? this.policy.remove[EVERY] ?? [];
  }

  justified(outcome) {
    return Object.values(this.policy.business_necessity).flat().includes(outcome);
  }

  levels(name) {
    return this.spec.variables[name].levels.map((level) => level.name);
  }

  remove(effect, on, outcomes = this.outcomes) {
    const lists = this.outcomes.map((name) => {
      const effects = outcomes.includes(name) ? toggled(this.removed(name), effect, on) : this.removed(name);
      return [name, EFFECTS.filter((each) => effects.includes(each))];
    });
    const alike = new Set(lists.map(([, effects]) => effects.join())).size === 1;
    this.policy.remove = Object.fromEntries(alike ? [[EVERY, lists[0][1]]] : lists);
  }

  justify(outcome, on) {
    const reaches = (target) =>
      target === EVERY || this.outcomes.indexOf(outcome) <= this.outcomes.indexOf(target);
    const lists = Object.entries({ [EVERY]: [], ...this.policy.business_necessity })
      .map(([target, names]) => [target, toggled(names, outcome, on && reaches(target))])
      .filter(([target, names]) => names.length || target !== EVERY);
    this.policy.business_necessity = Object.fromEntries(lists);
  }

  /** Cut or restore the arrow to one outcome, and leave the others as they are. `cut` lists those that are cut. */
  toggleArrow(outcome, cut) {
    if (!cut.includes(outcome)) {
      this.justify(outcome, false);
      return this.remove("direct", true, [outcome]);
    }
    this.remove("direct", true, cut);
    this.remove("direct", false, [outcome]);
    this.remove("indirect", false, this.outcomes.slice(this.outcomes.indexOf(outcome) + 1));
  }

  protect(name, on) {
    const chosen = toggled(this.protected, name, on);
    const before = new Map(this.protected.map((each, i) => [each, this.policy.baseline[i]]));
    this.policy.protected = this.roots.filter((root) => chosen.includes(root));
    if (!this.pooled)
      this.policy.baseline = this.protected.map((each) => before.get(each) ?? this.levels(each)[0]);
  }
}
