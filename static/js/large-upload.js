// Refuses a file that is too large before it is sent, and shows how far a long upload has come.

const LONG_BYTES = 2 ** 20;
const input = document.querySelector("[data-max-bytes]");
const sending = document.getElementById("sending");

input.addEventListener("change", () => {
  const limit = Number(input.dataset.maxBytes);
  const tooLarge = input.files[0]?.size > limit;
  input.setCustomValidity(tooLarge ? `The limit is ${limit / 2 ** 30} GB.` : "");
  input.reportValidity();
});

input.form.addEventListener("submit", (event) => {
  if (!(input.files[0]?.size > LONG_BYTES)) return;
  event.preventDefault();
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => {
    sending.firstChild.value = loaded / total;
  };
  request.onloadend = () => showOutcome(request);
  request.open("POST", input.form.dataset.api);
  request.responseType = "json";
  request.setRequestHeader("X-CSRFToken", input.form.csrfmiddlewaretoken.value);
  request.send(new FormData(input.form));
  setBusy(true);
});

function setBusy(busy) {
  sending.hidden = !busy;
  input.form.querySelector("button").disabled = busy;
}

function showOutcome({ status, response }) {
  if (status === 201) return location.assign(location.pathname);
  const problem = document.getElementById("upload-problem");
  problem.textContent = response?.detail ?? "The upload did not get through. Try again.";
  problem.hidden = false;
  setBusy(false);
}
