'use strict';
const form = document.getElementById('filters');
const fields = form.elements;
const facets = ['rule', 'module', 'level', 'standing'];
const lists = [['#findings', 'article'], ['#suppressions', 'tbody tr']].map(([section, item]) => ({
  counter: document.querySelector(`${section} h2 small`),
  items: [...document.querySelectorAll(`${section} ${item}`)]
    .map(element => ({element, text: element.textContent.toLowerCase()})),
}));
const choices = [...document.querySelectorAll('[data-filter] button')]
  .map(button => ({button, field: fields[button.closest('table').dataset.filter]}));

function filter() {
  const words = fields.text.value.toLowerCase().split(/\s+/);
  for (const {counter, items} of lists) {
    let shown = 0;
    for (const {element, text} of items) {
      // A suppression has no level or standing, so those filters leave it in view.
      const fits = facet => !fields[facet].value || !(facet in element.dataset)
        || element.dataset[facet] === fields[facet].value;
      element.hidden = !(facets.every(fits) && words.every(word => text.includes(word)));
      shown += element.hidden ? 0 : 1;
    }
    counter.textContent = shown === items.length ? shown : `${shown} of ${items.length}`;
  }
  for (const {button, field} of choices) {
    button.setAttribute('aria-pressed', field.value === button.textContent);
  }
}

function openRule(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
}

for (const {button, field} of choices) {
  const name = button.textContent;
  field.add(new Option(name, name));
  button.addEventListener('click', () => {
    field.value = field.value === name ? '' : name;
    filter();
  });
}
fields.clear.addEventListener('click', () => {
  form.reset();
  filter();
});
form.addEventListener('input', filter);
form.addEventListener('submit', event => event.preventDefault());
document.addEventListener('click', event => openRule(event.target.hash ?? ''));
form.hidden = lists.every(list => list.items.length === 0);
openRule(location.hash);
filter();
