// Making elements. The user's text only ever goes into text nodes and attribute values.
'use strict';

/** @typedef {Object<string, string|number|boolean|Function|null>} Attributes */

/** @param {Element} element @param {Attributes} attributes @param {Array} children */
function fill(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (typeof value === 'function')
            element.addEventListener(name, value);
        else if (value !== null && value !== false)
            element.setAttribute(name, value);
    }
    element.append(...children.flat(2).filter(child => child !== null && child !== false));
    return element;
}

/**
 * An attribute whose value is a function is an event listener.
 * @param {string} tag @param {Attributes} attributes @return {HTMLElement}
 */
function html(tag, attributes = {}, ...children) {
    return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @return {SVGElement} */
function svg(tag, attributes = {}, ...children) {
    return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} name @param {Array|string} title @return {HTMLElement} */
function panel(name, title, ...children) {
    return html('section', {class: `panel ${name}`}, html('h3', {}, title), children);
}

/**
 * Anything with `data-node` lights up together with the rest of that node.
 * @param {number} node @param {string} state @return {HTMLElement}
 */
function chip(node, state = '') {
    return html('span', {class: `chip ${state}`, 'data-node': node}, `SU(${node})`);
}

/** The sentence, with each SU(n) in it made a chip. @param {string} text @return {Array} */
function withChips(text) {
    return text.split(/SU\((\d+)\)/).map((part, i) => i % 2 ? chip(Number(part), 'inline') : part);
}

/** @param {number} count @param {string} noun @return {string} */
function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Scrolls the element's own panel, and never the page. @param {?Element} element */
function reveal(element) {
    const box = element?.closest('.scroll');
    if (!box)
        return;
    const inner = element.getBoundingClientRect(), outer = box.getBoundingClientRect();
    if (inner.top < outer.top + 24 || inner.bottom > outer.bottom)
        box.scrollTop += inner.top - outer.top - outer.height / 2;
    if (inner.width < outer.width / 2 &&
        (inner.left < outer.left + 90 || inner.right > outer.right))
        box.scrollLeft += inner.left - outer.left - outer.width / 2;
}
