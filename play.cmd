@echo off
rem With -3, py ignores the script's first line, which older launchers follow to the Microsoft Store's stub.
py -3 --version >nul 2>&1
if errorlevel 1 (python "%~dp0play" %*) else (py -3 "%~dp0play" %*)
exit /b %errorlevel%
