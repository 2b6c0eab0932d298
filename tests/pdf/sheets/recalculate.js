// For `mutool run`: puts each case's inputs on a blank, edits its name, and prints what the PDF's scripts derive.
var pdf = new PDFDocument(scriptArgs[0]);
var job = JSON.parse(read(scriptArgs[1]));
var fields = {};
pdf.enableJS();
pdf.getTrailer().Root.AcroForm.Fields.forEach(function (_, field) {
  fields[field.T.asString()] = field;
});
var page = pdf.loadPage(0);
var edited = page.getWidgets()[0];

job.cases.forEach(function (inputs, index) {
  var derived = {};
  job.inputs.concat(job.derived).forEach(function (name) {
    var isTick = fields[name].FT.asName() === "Btn";
    fields[name].V = isTick ? pdf.newName(inputs[name] ? "Yes" : "Off") : pdf.newString(inputs[name] || "");
  });
  edited.setTextValue("edit " + index);
  page.update();
  job.derived.forEach(function (name) {
    if (fields[name].V.asString()) derived[name] = fields[name].V.asString();
  });
  print(JSON.stringify(derived));
});
