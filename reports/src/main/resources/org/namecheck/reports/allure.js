// Allure's application looks here for its files, and fetches them only if this is absent.
window.reportData = JSON.parse(document.getElementById("report-data").textContent);
window.reportDataReady = true;
