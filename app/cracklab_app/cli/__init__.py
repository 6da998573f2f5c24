import typer
from cracklab_app.cli.train import train
app=typer.Typer()
app.command()(train)
app.callback()(lambda:None)
def main(): app()
