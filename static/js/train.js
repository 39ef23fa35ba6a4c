// Shows only the constraints and dictionaries of the languages that have vectors.

function showChosenLanguages() {
  for (const select of document.querySelectorAll("[data-vectors]")) {
    for (const box of document.querySelectorAll(`[data-language="${select.dataset.vectors}"]`)) {
      box.closest("div").hidden = !select.value;
    }
  }
}
document.addEventListener("change", showChosenLanguages);
showChosenLanguages();
