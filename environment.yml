# conda env create -f environment.yml && conda activate pacsim && jupyter lab notebooks
name: pacsim
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget=0.11
  - cloudpickle=3.1
  - cma=4.0
  - distributed=2026.8
  - gymnasium=1.2
  - ipywidgets=8.1
  - joblib=1.6
  - jupyterlab=4.6
  - matplotlib-base=3.11
  - numba=0.68
  - numpy=2.5
  - pandas=3.0
  - papermill=2.7
  - pillow=12.3
  - platformdirs=4.13
  - scipy=1.18
  - seaborn-base=0.13
  - tqdm=4.70
  - typer=0.27
  - pip
  - pip:
      - --editable .
