// The page as a whole: which region, view and step it shows, and the keys that change them.
// The address keeps all three, as in #region=2&step=5&view=exercise, so a place can be linked to.
'use strict';

const LARGEST_AT_START = 300; // larger regions are slow to draw, and hard to take in
const HELP =
    'Keys: ← → step, Home and End jump, [ ] change region, E switches view, Tab then ↑ ↓ walk the order.';

/** @param {string} id @return {HTMLElement} */
const byId = id => document.getElementById(id);

class App {
    constructor() {
        const {file, held, regions} =
            JSON.parse(document.querySelector('script.index').textContent);
        this.regions = regions;
        this.records = document.querySelectorAll('script.region');
        byId('file').textContent = file;
        this.held = held;
        document.title = `${file} – bbsched`;
        byId('status').textContent = HELP;
        if (!regions.length) {
            byId('notes').textContent = held;
            byId('main').replaceChildren(
                html('p', {}, 'This file has no region with anything to reorder.'));
            return;
        }
        this.listRegions();
        this.listen();
        this.followAddress();
    }

    listRegions() {
        let group = null;
        for (const {group: name, title, size, lost} of this.regions) {
            if (group?.label !== name)
                byId('region').append(group = html('optgroup', {label: name}));
            group.append(html('option', {},
                              `${title} (${counted(size, 'instruction')}${
                                  lost ? `, ${counted(lost, 'cycle')} lost` : ''})`));
        }
    }

    /** With no region in the address, a large one is the likeliest to be wanted. */
    followAddress() {
        const asked = new URLSearchParams(location.hash.slice(1));
        const sizes = this.regions.map(({size}) => size <= LARGEST_AT_START ? size : 0);
        const largest = sizes.reduce((best, size, i) => size > sizes[best] ? i : best, 0);
        this.open(parseInt(asked.get('region') ?? largest) || 0, asked.get('view') === 'exercise');
        this.stepTo(parseInt(asked.get('step')) || 0);
    }

    /** @param {number} region @param {boolean} isExercise */
    open(region, isExercise) {
        region = Math.max(0, Math.min(region, this.regions.length - 1));
        if (region !== this.region) {
            this.schedules = unpackRegion(this.records[region].textContent);
            this.exercise = null;
            this.step = 0;
        }
        const drawn = this.schedules.filter(schedule => schedule.detail);
        this.region = byId('region').selectedIndex = region;
        this.isExercise = isExercise && drawn.length > 0;
        this.steppers = [];
        if (this.isExercise)
            byId('main').replaceChildren((this.exercise ??= new Exercise(drawn)).element);
        else
            byId('main').replaceChildren(
                ...this.schedules.map(schedule => this.columnFor(schedule)));
        byId('main').className =
            this.isExercise || this.schedules.length === 1 ? 'single' : 'several';
        this.showNotes();
        byId('stepping').hidden = this.isExercise;
        byId('view-steps').setAttribute('aria-pressed', !this.isExercise);
        byId('view-exercise').setAttribute('aria-pressed', this.isExercise);
        this.lastStep = byId('slider').max =
            Math.max(0, ...drawn.map(({detail}) => detail.picks.length));
        this.stepTo(this.step);
    }

    /** What the figures on show cover, and what they rest on. */
    showNotes() {
        const own = this.schedules.flatMap(
            schedule => schedule.notes?.map(note => this.schedules.length > 1
                                                        ? `${scheduleName(schedule)}, ${note}`
                                                        : note) ??
                        []);
        byId('notes').replaceChildren(
            ...[this.held, ...own].filter(Boolean).map(note => html('p', {}, note)));
    }

    /** @param {Schedule} schedule @return {HTMLElement} */
    columnFor(schedule) {
        if (!schedule.detail)
            return excuseFor(schedule);
        this.steppers.push(new Stepper(schedule));
        return this.steppers.at(-1).element;
    }

    /** @param {number} step */
    stepTo(step) {
        this.step = byId('slider').value = Math.max(0, Math.min(step, this.lastStep));
        byId('step').textContent = `pick ${this.step} of ${this.lastStep}`;
        this.steppers.forEach(stepper => stepper.show(this.step));
        this.light(this.lit);
        clearTimeout(this.addressTimer); // browsers limit how often the address may change
        const address =
            `#region=${this.region}&${this.isExercise ? 'view=exercise' : `step=${this.step}`}`;
        this.addressTimer = setTimeout(() => history.replaceState(null, '', address), 300);
    }

    /** Lights up a node and its edges in every panel, or none. @param {string|undefined} node */
    light(node) {
        document.querySelectorAll('.lit').forEach(part => part.classList.remove('lit'));
        const schedule =
            this.isExercise ? this.exercise.schedule : this.schedules.find(({detail}) => detail);
        const facts = schedule?.detail.nodes[this.lit = node];
        if (!facts) {
            byId('status').textContent = HELP;
            return;
        }
        document
            .querySelectorAll(`[data-node="${node}"], [data-from="${node}"], [data-to="${node}"]`)
            .forEach(part => part.classList.add('lit'));
        const units = facts.units.map(([resource, begin, end]) =>
                                          `${schedule.detail.model.resources[resource].name} for ${
                                              counted(end - begin, 'cycle')}`);
        byId('status').replaceChildren(
            `SU(${node}) `, html('code', {}, facts.text),
            ` on ${schedule.names.cpu}: latency ${facts.latency}, depth ${facts.depth}, height ${
                facts.height}, `,
            [counted(facts.microOps, 'micro-op'), ...units].join(', '));
    }

    listen() {
        const actions = {
            first: () => this.stepTo(0),
            back: () => this.stepTo(this.step - 1),
            forward: () => this.stepTo(this.step + 1),
            last: () => this.stepTo(this.lastStep),
            'view-steps': () => this.open(this.region, false),
            'view-exercise': () => this.open(this.region, true),
        };
        const keys = {
            Home: actions.first,
            ArrowLeft: actions.back,
            ArrowRight: actions.forward,
            End: actions.last,
            '[': () => this.open(this.region - 1, this.isExercise),
            ']': () => this.open(this.region + 1, this.isExercise),
            e: () => this.open(this.region, !this.isExercise),
        };
        for (const [id, action] of Object.entries(actions))
            byId(id).addEventListener('click', action);
        byId('slider').addEventListener('input', event => this.stepTo(event.target.valueAsNumber));
        byId('region').addEventListener(
            'change', event => this.open(event.target.selectedIndex, this.isExercise));
        addEventListener('hashchange', () => this.followAddress());
        addEventListener('keydown', event => {
            const action = keys[event.key] ?? keys[event.key.toLowerCase()];
            if (!action || event.ctrlKey || event.metaKey || event.altKey ||
                event.target instanceof HTMLSelectElement)
                return;
            event.preventDefault();
            action();
        });
        for (const kind of ['mouseover', 'focusin'])
            addEventListener(kind, event => {
                const node = event.target.closest?.('[data-node]')?.dataset.node;
                if (node !== this.lit)
                    this.light(node);
            });
    }
}

addEventListener('DOMContentLoaded', () => window.app = new App());
